#include "editor/panels/viewport.hpp"

#include "editor/viewport/orbit.hpp"
#include "editor/viewport/overlays.hpp"
#include "editor/widgets/basics.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

/// Acts on the pointer over the last item.
void steer(Camera& camera, float height) {
    const ImGuiIO& io = ImGui::GetIO();
    const glm::dvec2 drag = vec(io.MouseDelta) / height;
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && drag != glm::dvec2{0}) {
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || io.KeyShift) {
            pan(camera, drag);
        } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) {
            orbit(camera, drag);
        }
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        zoom(camera, io.MouseWheel);
    }
}

} // namespace

void ViewportPanel::draw(Commands& commands, bool hold) {
    if (workspace_.needs_consent()) {
        ask_for_consent(workspace_);
        return;
    }
    const Area area = Area::next({});
    Viewing& view = workspace_.view;
    view.aspect = area.size().x / area.size().y;
    const float density = std::max(ImGui::GetIO().DisplayFramebufferScale.x, 1.0F);
    const gl::Texture* picture =
        workspace_.preview.picture(view.camera, area.size() * density, workspace_.staging(), hold);
    if (picture == nullptr) {
        paint::text(area,
                    "The GPU has no room for a picture of this size. Make the window smaller.",
                    theme::warning, 0.5F);
        return;
    }
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddImage(texture_id(picture->name()), im(area.corner), im(area.end), {0, 1}, {1, 0});
    const Projector projector{view.camera, workspace_.preview.transform(), area};

    // The controls must come first to get the pointer, and last to be seen.
    ImDrawListSplitter layers;
    layers.Split(&draw, 2);
    layers.SetCurrentChannel(&draw, 1);
    viewport_toolbar(workspace_, commands, area);
    viewport_messages(workspace_, commands, area);
    axis_compass(view.camera, area.end - em(2.4F));

    layers.SetCurrentChannel(&draw, 0);
    paint_overlays(workspace_, projector, area);
    follow_pointer(projector, area, density);
    layers.Merge(&draw);
}

void ViewportPanel::follow_pointer(const Projector& projector, const Area& area, float density) {
    const bool released =
        hot_area("picture", area,
                 ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                     ImGuiButtonFlags_MouseButtonMiddle);
    if (manipulator_.run(projector)) {
        return;
    }
    steer(workspace_.view.camera, area.size().y);
    constexpr float steady = 3;
    if (released && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
        ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < steady * steady &&
        !manipulator_.select_outlined(projector)) {
        const auto emitter =
            workspace_.preview.emitter_at((pointer() - area.corner) * density, em(1.5F) * density);
        workspace_.selection = {emitter.value_or(workspace_.selection.emitter)};
    }
    if (ImGui::IsItemHovered()) {
        paint::text(
            {{area.corner.x + em(0.7F), area.end.y - em(1.8F)}, area.end - glm::vec2{em(5), 0}},
            "Drag to orbit  ·  right-drag to pan  ·  scroll to zoom  ·  click to select",
            theme::faint);
    }
}

} // namespace mote::editor
