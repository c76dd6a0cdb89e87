#include "editor/search/search.hpp"

#include "core/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <sstream>
#include <tuple>

namespace mote::editor {
namespace {

/// How an entry matched, from best to worst.
enum class Rank {
    ExactLabel,
    LabelPrefix,
    ExactAlias,
    InLabel,
    ExactSetting,
    InAlias,
    InSetting,
    InDetail
};

struct RankedMatch {
    Rank rank;
    std::string reason;
    std::size_t index = 0;
};

std::string normalized_for_search(std::string_view text) {
    std::string result = lower_case(text);
    std::ranges::replace(result, '_', ' ');
    std::ranges::replace(result, '-', ' ');
    return result;
}

bool contains_all_words(std::string_view text, const std::string& query) {
    const std::string searched = normalized_for_search(text);
    std::istringstream words{query};
    for (std::string word; words >> word;) {
        if (searched.find(word) == std::string::npos) {
            return false;
        }
    }
    return true;
}

std::optional<RankedMatch> best_match(const SearchEntry& entry, const std::string& query) {
    std::optional<RankedMatch> best;
    const auto consider = [&](bool matches, Rank rank, const std::string& reason) {
        if (matches && (!best || rank < best->rank)) {
            best = RankedMatch{rank, reason};
        }
    };
    const std::string label = normalized_for_search(entry.label);
    consider(label == query, Rank::ExactLabel, "");
    consider(label.starts_with(query), Rank::LabelPrefix, "");
    consider(contains_all_words(label, query), Rank::InLabel, "");
    for (const std::string& alias : entry.aliases) {
        consider(contains_all_words(alias, query),
                 normalized_for_search(alias) == query ? Rank::ExactAlias : Rank::InAlias,
                 fmt::format("Also known as “{}”", alias));
    }
    for (const std::string& setting : entry.settings) {
        consider(contains_all_words(setting, query),
                 normalized_for_search(setting) == query ? Rank::ExactSetting : Rank::InSetting,
                 fmt::format("Has the setting “{}”", setting));
    }
    consider(
        contains_all_words(fmt::format("{} {} {}", entry.label, entry.group, entry.detail), query),
        Rank::InDetail, "");
    return best;
}

} // namespace

std::vector<SearchMatch> find_matches(std::span<const SearchEntry> entries,
                                      std::string_view query) {
    std::vector<SearchMatch> matches;
    if (query.empty()) {
        for (std::size_t index = 0; index < entries.size(); ++index) {
            if (!entries[index].search_only) {
                matches.push_back({index, ""});
            }
        }
        return matches;
    }

    const std::string normalized = normalized_for_search(query);
    std::vector<RankedMatch> ranked;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (auto match = best_match(entries[index], normalized)) {
            match->index = index;
            ranked.push_back(std::move(*match));
        }
    }
    std::ranges::stable_sort(ranked, {}, [&](const RankedMatch& match) {
        return std::tuple{!entries[match.index].enabled, entries[match.index].secondary, match.rank,
                          !entries[match.index].wins_ties};
    });
    matches.reserve(ranked.size());
    for (RankedMatch& match : ranked) {
        matches.push_back({match.index, std::move(match.reason)});
    }
    return matches;
}

} // namespace mote::editor
