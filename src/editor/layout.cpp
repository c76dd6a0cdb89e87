#include "editor/layout.hpp"

#include "editor/widgets/basics.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mote::editor {
namespace {

/// Gives where the pointer is along `axis`, while it drags the gutter.
std::optional<float> gutter(const char* id, const Area& area, int axis) {
    hot_area(id, area);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        paint::fill(area, theme::line);
    }
    return ImGui::IsItemActive() ? std::optional{pointer()[axis]} : std::nullopt;
}

/// In pixels. What is asked for is remembered even while a small window cannot give it.
float fitted(double ems, float least_ems, float most) {
    return std::round(std::max(std::min(em(static_cast<float>(ems)), most), em(least_ems)));
}

} // namespace

Layout lay_out(Preferences& sizes) {
    const Area whole{{0, ImGui::GetCursorScreenPos().y}, vec(ImGui::GetIO().DisplaySize)};
    const auto [top, bottom] =
        std::pair{whole.corner.y, std::max(whole.end.y, whole.corner.y + em(16))};
    const float gap = std::round(em(0.3F));
    const float least_middle = em(24);
    const float left = fitted(sizes.left_width, 12, whole.end.x - em(22) - least_middle);
    const float right =
        std::max(whole.end.x - fitted(sizes.right_width, 22, whole.end.x - left - least_middle),
                 left + em(4));
    const float notes_top = bottom - fitted(sizes.notes_height, 3, bottom - top - em(8));
    const float timeline_top = bottom - fitted(sizes.timeline_height, 5, bottom - top - em(10));

    const auto resize = [](double& ems, std::optional<float> at, float from) {
        ems = at ? std::round(std::abs(*at - from) / em(1) * 10) / 10.0 : ems;
    };
    resize(sizes.left_width, gutter("left gutter", {{left, top}, {left + gap, bottom}}, 0),
           gap / 2);
    resize(sizes.right_width, gutter("right gutter", {{right - gap, top}, {right, bottom}}, 0),
           whole.end.x - gap / 2);
    resize(sizes.notes_height, gutter("notes gutter", {{0, notes_top - gap}, {left, notes_top}}, 1),
           bottom - gap / 2);
    resize(sizes.timeline_height,
           gutter("timeline gutter",
                  {{left + gap, timeline_top - gap}, {right - gap, timeline_top}}, 1),
           bottom - gap / 2);
    return {.tree = {{0, top}, {left, notes_top - gap}},
            .notes = {{0, notes_top}, {left, bottom}},
            .viewport = {{left + gap, top}, {right - gap, timeline_top - gap}},
            .timeline = {{left + gap, timeline_top}, {right - gap, bottom}},
            .inspector = {{right, top}, {std::max(whole.end.x, right + em(4)), bottom}}};
}

} // namespace mote::editor
