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

} // namespace

Layout lay_out(Preferences& sizes) {
    const Rect window{{0, ImGui::GetCursorScreenPos().y}, vec(ImGui::GetIO().DisplaySize)};
    const auto [top, bottom] =
        std::pair{window.min.y, std::max(window.max.y, window.min.y + em(16))};
    const float gap = std::round(em(0.3F));
    const float min_centre_width = em(24);
    const float left = clamped_size(sizes.left_width, 12, window.max.x - em(22) - min_centre_width);
    const float right = std::max(
        window.max.x - clamped_size(sizes.right_width, 22, window.max.x - left - min_centre_width),
        left + em(4));
    const float info_top = bottom - clamped_size(sizes.info_height, 3, bottom - top - em(8));
    const float timeline_top =
        bottom - clamped_size(sizes.timeline_height, 5, bottom - top - em(10));

    const auto resize = [](double& ems, std::optional<float> at, float from) {
        ems = at ? std::round(std::abs(*at - from) / em(1) * 10) / 10.0 : ems;
    };
    resize(sizes.left_width, splitter("left splitter", {{left, top}, {left + gap, bottom}}, 0),
           gap / 2);
    resize(sizes.right_width, splitter("right splitter", {{right - gap, top}, {right, bottom}}, 0),
           window.max.x - gap / 2);
    resize(sizes.info_height, splitter("info splitter", {{0, info_top - gap}, {left, info_top}}, 1),
           bottom - gap / 2);
    resize(sizes.timeline_height,
           splitter("timeline splitter",
                    {{left + gap, timeline_top - gap}, {right - gap, timeline_top}}, 1),
           bottom - gap / 2);
    return {.tree = {{0, top}, {left, info_top - gap}},
            .info_tabs = {{0, info_top}, {left, bottom}},
            .viewport = {{left + gap, top}, {right - gap, timeline_top - gap}},
            .timeline = {{left + gap, timeline_top}, {right - gap, bottom}},
            .inspector = {{right, top}, {std::max(window.max.x, right + em(4)), bottom}}};
}

} // namespace mote::editor
