#pragma once

#include "editor/search/search.hpp"

#include <optional>
#include <span>

namespace mote::editor {

/// Draws the contents of a popup: a search box above the matching entries. Up, Down and Enter work
/// while typing. When an entry is picked, closes the popup and returns the entry's index.
[[nodiscard]] std::optional<std::size_t> search_list(std::span<const SearchEntry> entries,
                                                     const char* hint, float label_ems);

} // namespace mote::editor
