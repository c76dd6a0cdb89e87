#include "editor/widgets/search_list.hpp"

#include "editor/widgets/basics.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace mote::editor {
namespace {

bool entry_row(const SearchEntry& entry, const std::string& reason, bool current, float label_ems,
               bool with_group) {
    const Rect area = Rect::next({0, em(1.3F)}).inset({em(0.4F), 0});
    const bool clicked =
        ImGui::Selectable("##entry", current, keeps_popup_open, {0, area.size().y});
    automation::register_item(entry.label);
    const std::string& detail = reason.empty() ? entry.detail : reason;
    const float split = area.min.x + em(label_ems);
    const float group_left =
        area.max.x - (with_group ? ImGui::CalcTextSize(entry.group.c_str()).x + em(0.6F) : 0);
    if (!entry.detail.empty() &&
        (!reason.empty() || ImGui::CalcTextSize(detail.c_str()).x > group_left - split)) {
        tooltip(entry.detail);
    }
    paint::text({area.min, {split - em(0.3F), area.max.y}}, entry.label,
                entry.enabled ? theme::text : theme::faint);
    paint::text({{split, area.min.y}, {group_left, area.max.y}},
                shortened(detail, group_left - split), current ? theme::text : theme::faint);
    if (with_group) {
        paint::text(area, entry.group, theme::label, 1);
    }
    return clicked;
}

} // namespace

std::optional<std::size_t> search_list(std::span<const SearchEntry> entries, const char* hint,
                                       float label_ems) {
    // Only one popup is open at a time, so the state can be static.
    static std::string query;
    static int current = 0;
    if (ImGui::IsWindowAppearing()) {
        query.clear();
        current = 0;
    }
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
    }
    const glm::vec2 size{em(40), std::min(em(24), ImGui::GetIO().DisplaySize.y - em(9))};
    ImGui::SetNextItemWidth(size.x);
    const bool typed = text_box("##search", query, hint);

    const std::vector<SearchMatch> matches = find_matches(entries, query);
    const int moved = (pressed(Key::Down, true) ? 1 : 0) - (pressed(Key::Up, true) ? 1 : 0);
    current =
        std::max(std::min(typed ? 0 : current + moved, static_cast<int>(matches.size()) - 1), 0);

    std::optional<std::size_t> picked;
    ImGui::BeginChild("matches", im(size), 0,
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
    std::string group;
    for (int row = 0; const auto& [index, reason] : matches) {
        const SearchEntry& entry = entries[index];
        if (query.empty() && std::exchange(group, entry.group) != entry.group) {
            heading(group);
        }
        const bool is_current = row == current;
        ImGui::PushID(row++);
        const bool chosen = entry_row(entry, reason, is_current, label_ems, !query.empty()) ||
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
