#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mote::editor {

/// A row of the command palette or of an Add menu.
struct SearchEntry {
    std::string group;
    std::string label;
    std::string detail; ///< Shown faintly beside the label, and searched with the lowest priority.
    bool enabled = true;
    std::vector<std::string> aliases;
    std::vector<std::string> settings; ///< The labels of a module's parameters.
    bool search_only = false;          ///< Whether it is hidden while the query is empty.
    bool secondary = false;            ///< Whether it comes after all other enabled matches.
    bool wins_ties = false;
};

struct SearchMatch {
    std::size_t index;
    /// Names the alias or setting that matched. It is empty if the entry's own text matched.
    std::string reason;
};

/// Returns the entries that match every word of the query, the best first. Case, hyphens and
/// underscores are ignored. An empty query returns the entries in their own order.
[[nodiscard]] std::vector<SearchMatch> find_matches(std::span<const SearchEntry> entries,
                                                    std::string_view query);

} // namespace mote::editor
