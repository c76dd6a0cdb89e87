// The tabs and drop targets by which panels are rearranged.
#include "core/names.hpp"
#include "editor/app/layout.hpp"
#include "editor/shell/theme.hpp"
#include "editor/widgets/drag_payloads.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

std::string panel_title(Panel panel) {
    return title_of(panel_names.at(static_cast<std::size_t>(panel)));
}

void panel_source(Panel panel) {
    drag_source(payloads::panel, std::to_string(static_cast<int>(panel)), panel_title(panel));
}

void panel_grip(Panel panel) {
    const glm::vec2 centre =
        vec(ImGui::GetWindowPos()) + glm::vec2{ImGui::GetWindowWidth() / 2, em(0.2F)};
    const Rect area{centre - glm::vec2{em(2), em(0.2F)}, centre + glm::vec2{em(2), em(0.2F)}};
    const Scope scope{panel_names.at(static_cast<std::size_t>(panel))};
    invisible_button("grip", area);
    tooltip("Drag to move the " + lower_case(panel_title(panel)));
    panel_source(panel);
    paint::fill(area.inset({em(1), em(0.12F)}), ImGui::IsItemHovered() ? theme::text : theme::line,
                0.1F);
    ImGui::SetCursorScreenPos({ImGui::GetWindowPos().x, area.max.y});
}

/// An empty dock is offered as a part of its neighbour, or as an edge of the viewport.
Rect target_area(const PanelLayout& panels, Layout& layout, Dock dock) {
    if (dock == Dock::Bottom) {
        const Rect view = layout.viewport;
        return panels.shown_in(dock) ? layout[dock]
                                     : Rect{{view.min.x + em(7), view.max.y - em(7)},
                                            {view.max.x - em(7), view.max.y}};
    }
    const bool is_left = dock < Dock::Bottom;
    const Dock top = is_left ? Dock::LeftTop : Dock::RightTop;
    const Dock bottom = is_left ? Dock::LeftBottom : Dock::RightBottom;
    if (panels.shown_in(top) && panels.shown_in(bottom)) {
        return layout[dock];
    }
    Rect column = layout.viewport;
    (is_left ? column.max.x : column.min.x) = is_left ? column.min.x + em(7) : column.max.x - em(7);
    column = panels.shown_in(top) ? layout[top] : panels.shown_in(bottom) ? layout[bottom] : column;
    (dock == top ? column.max.y : column.min.y) = std::lerp(column.min.y, column.max.y, 0.6F);
    return column;
}

} // namespace

void dock_header(PanelLayout& panels, Dock dock, std::size_t problem_count) {
    const std::vector<Panel> all = panels.panels_in(dock);
    if (all.size() == 1 && all.front() >= Panel::Timeline) {
        panel_grip(all.front());
        return;
    }
    const auto title = [&](Panel panel) {
        return panel == Panel::Problems && problem_count > 0
                   ? fmt::format("Problems {}", problem_count)
                   : panel_title(panel);
    };
    const float margin = ImGui::GetStyle().WindowPadding.x;
    const glm::vec2 corner = vec(ImGui::GetWindowPos()) + glm::vec2{margin, margin / 2};
    float needed = 0;
    for (const Panel panel : all) {
        needed += ImGui::CalcTextSize(title(panel).c_str()).x + em(0.9F);
    }
    const float squeeze = std::min((ImGui::GetWindowWidth() - 2 * margin) / needed, 1.0F);
    for (float left = corner.x; const Panel panel : all) {
        const float width = squeeze * (ImGui::CalcTextSize(title(panel).c_str()).x + em(0.9F));
        const Rect area{{left, corner.y}, {left + width, corner.y + ImGui::GetFrameHeight()}};
        left = area.max.x;
        if (invisible_button(panel_title(panel).c_str(), area)) {
            panels.show(panel);
        }
        panel_source(panel);
        const bool is_shown = panels.is_shown(panel);
        paint::fill(area, is_shown ? theme::raised : 0, 0.25F);
        paint::text(area, shortened(title(panel), width),
                    panel == Panel::Problems && problem_count > 0 ? theme::warning
                    : is_shown                                    ? theme::text
                                                                  : theme::faint,
                    0.5F);
    }
    ImGui::SetCursorScreenPos({ImGui::GetWindowPos().x, corner.y + ImGui::GetFrameHeight()});
}

void dock_targets(PanelLayout& panels, Layout layout) {
    const auto dragged = dragged_payload(payloads::panel);
    if (!dragged) {
        return;
    }
    const Scope scope{"docks"};
    ImDrawList& draw = *ImGui::GetForegroundDrawList();
    for (std::size_t index = 0; index < dock_names.size(); ++index) {
        const auto dock = static_cast<Dock>(index);
        const Rect area = target_area(panels, layout, dock).inset(glm::vec2{em(0.2F)});
        const bool hovered = area.contains(mouse_position());
        draw.AddRectFilled(im(area.min), im(area.max),
                           faded(theme::accent, hovered ? 0.25F : 0.05F), em(0.3F));
        draw.AddRect(im(area.min), im(area.max), faded(theme::accent, hovered ? 1 : 0.4F),
                     em(0.3F));
        automation::register_item(dock_names.at(index), im(area.min), im(area.max));
        if (hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
            panels.move(static_cast<Panel>(std::stoi(*dragged)), dock);
            return;
        }
    }
}

} // namespace mote::editor
