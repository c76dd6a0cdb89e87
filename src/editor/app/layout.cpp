#include "editor/app/layout.hpp"

#include "editor/widgets/basics.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mote::editor {
namespace {

/// Returns the mouse position along `axis` while the splitter is being dragged.
std::optional<float> splitter(const char* id, const Rect& area, int axis) {
    invisible_button(id, area);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        paint::fill(area, theme::line);
    }
    return ImGui::IsItemActive() ? std::optional{mouse_position()[axis]} : std::nullopt;
}

/// Returns a size in pixels. The preferred size is kept even while a small window cannot provide
/// it.
float clamped_size(double ems, float min_ems, float maximum) {
    return std::round(std::max(std::min(em(static_cast<float>(ems)), maximum), em(min_ems)));
}

void resize(double& ems, std::optional<float> at, float from) {
    ems = at ? std::round(std::abs(*at - from) / em(1) * 10) / 10.0 : ems;
}

/// Returns the least width of a column in font heights, which is zero if it is empty.
float min_column_width(const PanelLayout& panels, Dock top, Dock bottom) {
    const auto holds = [&](Panel panel) {
        return panels.dock_of(panel) == top || panels.dock_of(panel) == bottom;
    };
    return holds(Panel::Inspector) || holds(Panel::Timeline) ? 22
           : panels.shown_in(top) || panels.shown_in(bottom) ? 12
                                                             : 0;
}

/// Takes a part off the bottom of `area`, below a splitter, and returns it.
Rect cut_bottom(Rect& area, const char* id, double& height, float min_ems, float min_rest_ems) {
    const float gap = std::round(em(0.3F));
    const Rect part{
        {area.min.x, area.max.y - clamped_size(height, min_ems, area.size().y - em(min_rest_ems))},
        area.max};
    area.max.y = part.min.y - gap;
    resize(height, splitter(id, {{area.min.x, area.max.y}, {area.max.x, part.min.y}}, 1),
           part.max.y - gap / 2);
    return part;
}

void split_column(Layout& layout, const PanelLayout& panels, std::pair<Dock, Dock> docks,
                  Rect column, const char* id, double& bottom_height) {
    const bool has_both = panels.shown_in(docks.first) && panels.shown_in(docks.second);
    layout[docks.second] = has_both ? cut_bottom(column, id, bottom_height, 3, 8) : column;
    layout[docks.first] = column;
}

} // namespace

Layout lay_out(Preferences& sizes) {
    const Rect window{{0, ImGui::GetCursorScreenPos().y}, vec(ImGui::GetIO().DisplaySize)};
    const auto [top, bottom] =
        std::pair{window.min.y, std::max(window.max.y, window.min.y + em(16))};
    const PanelLayout& panels = sizes.panels;
    const float gap = std::round(em(0.3F));
    const float min_centre_width = em(24);
    const float min_left = min_column_width(panels, Dock::LeftTop, Dock::LeftBottom);
    const float min_right = min_column_width(panels, Dock::RightTop, Dock::RightBottom);
    const float left = min_left > 0 ? clamped_size(sizes.left_width, min_left,
                                                   window.max.x - em(min_right) - min_centre_width)
                                    : -gap;
    const float right =
        min_right > 0
            ? std::max(window.max.x - clamped_size(sizes.right_width, min_right,
                                                   window.max.x - left - min_centre_width),
                       left + em(4))
            : window.max.x + gap;
    Layout layout{.viewport = {{left + gap, top}, {right - gap, bottom}}};
    if (min_left > 0) {
        resize(sizes.left_width, splitter("left splitter", {{left, top}, {left + gap, bottom}}, 0),
               gap / 2);
        split_column(layout, panels, {Dock::LeftTop, Dock::LeftBottom}, {{0, top}, {left, bottom}},
                     "info splitter", sizes.info_height);
    }
    if (min_right > 0) {
        resize(sizes.right_width,
               splitter("right splitter", {{right - gap, top}, {right, bottom}}, 0),
               window.max.x - gap / 2);
        split_column(layout, panels, {Dock::RightTop, Dock::RightBottom},
                     {{right, top}, {std::max(window.max.x, right + em(4)), bottom}},
                     "right column splitter", sizes.right_bottom_height);
    }
    if (panels.shown_in(Dock::Bottom)) {
        layout[Dock::Bottom] =
            cut_bottom(layout.viewport, "timeline splitter", sizes.timeline_height, 5, 10);
    }
    return layout;
}

} // namespace mote::editor
