#include "editor/widgets/search_list.hpp"

#include "core/names.hpp"
#include "editor/widgets/basics.hpp"

#include <algorithm>
#include <sstream>
#include <utility>
#include <vector>

namespace mote::editor {
namespace {

/// Lower is better, and nothing is no match.
std::optional<int> rank_of(const SearchEntry& entry, const std::string& query) {
    const std::string label = lower_case(entry.label);
    const std::string rest = lower_case(entry.group + ' ' + entry.aside);
    int rank = query.empty() || label == query ? 0 : label.starts_with(query) ? 1 : 2;
    std::istringstream words{query};
    for (std::string word; words >> word;) {
        if (label.find(word) == std::string::npos) {
            if (rest.find(word) == std::string::npos) {
                return {};
            }
            rank = 3;
        }
    }
    return rank;
}

std::vector<std::size_t> matches_of(std::span<const SearchEntry> entries,
                                    const std::string& query) {
    std::vector<std::size_t> matches;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (rank_of(entries[i], query)) {
            matches.push_back(i);
        }
    }
    if (!query.empty()) {
        std::ranges::stable_sort(matches, {}, [&](std::size_t i) {
            return std::pair{!entries[i].enabled, rank_of(entries[i], query)};
        });
    }
    return matches;
}

bool entry_row(const SearchEntry& entry, bool current, float label_ems, bool with_group) {
    const Area area = Area::next({0, em(1.3F)}).inset({em(0.4F), 0});
    const bool clicked =
        ImGui::Selectable("##entry", current, keeps_popup_open, {0, area.size().y});
    landmarks::mark(entry.label);
    const float split = area.corner.x + em(label_ems);
    const float group_left =
        area.end.x - (with_group ? ImGui::CalcTextSize(entry.group.c_str()).x + em(0.6F) : 0);
    if (ImGui::CalcTextSize(entry.aside.c_str()).x > group_left - split) {
        tooltip(entry.aside);
    }
    paint::text({area.corner, {split - em(0.3F), area.end.y}}, entry.label,
                entry.enabled ? theme::text : theme::faint);
    paint::text({{split, area.corner.y}, {group_left, area.end.y}},
                shortened(entry.aside, group_left - split), current ? theme::text : theme::faint);
    if (with_group) {
        paint::text(area, entry.group, theme::label, 1);
    }
    return clicked;
}

} // namespace

std::optional<std::size_t> search_list(std::span<const SearchEntry> entries, const char* hint,
                                       float label_ems) {
    // One popup is open at a time.
    static std::string query;
    static int current = 0;
    if (ImGui::IsWindowAppearing()) {
        query.clear();
        current = 0;
    }
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
    }
    const glm::vec2 size{em(36), std::min(em(24), ImGui::GetIO().DisplaySize.y - em(9))};
    ImGui::SetNextItemWidth(size.x);
    const bool typed = text_box("##search", query, hint);

    const std::vector<std::size_t> matches = matches_of(entries, lower_case(query));
    const int moved = (pressed(Key::Down, true) ? 1 : 0) - (pressed(Key::Up, true) ? 1 : 0);
    current =
        std::max(std::min(typed ? 0 : current + moved, static_cast<int>(matches.size()) - 1), 0);

    std::optional<std::size_t> picked;
    ImGui::BeginChild("matches", im(size), 0,
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
    std::string group;
    for (int row = 0; const std::size_t index : matches) {
        const SearchEntry& entry = entries[index];
        if (query.empty() && std::exchange(group, entry.group) != entry.group) {
            heading(group);
        }
        const bool is_current = row == current;
        ImGui::PushID(row++);
        const bool chosen = entry_row(entry, is_current, label_ems, !query.empty()) ||
                            (is_current && pressed(Key::Enter));
        ImGui::PopID();
        picked = chosen && entry.enabled ? index : picked;
        if (is_current && (moved != 0 || typed)) {
            ImGui::SetScrollHereY();
        }
    }
    if (matches.empty()) {
        text("Nothing matches.", theme::faint);
    }
    ImGui::EndChild();
    if (picked) {
        ImGui::CloseCurrentPopup();
    }
    return picked;
}

} // namespace mote::editor
