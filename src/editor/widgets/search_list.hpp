#pragma once

#include <optional>
#include <span>
#include <string>

namespace mote::editor {

struct SearchEntry {
    std::string group;
    std::string label;
    std::string aside; ///< Shown faintly beside it, and searched too.
    bool enabled = true;
};

/// The contents of a popup: a search box above the entries that match, in their groups. Up, Down
/// and Enter work while typing. Gives the one that is picked, and closes the popup.
[[nodiscard]] std::optional<std::size_t> search_list(std::span<const SearchEntry> entries,
                                                     const char* hint, float label_ems);

} // namespace mote::editor
