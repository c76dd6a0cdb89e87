#include "editor/panels/viewport.hpp"

#include "editor/viewport/orbit.hpp"
#include "editor/viewport/overlays.hpp"
#include "editor/widgets/basics.hpp"
#include "gl/handles.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

/// Moves the camera in response to mouse input on the last item.
void control_camera(Camera& camera, float height) {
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

void ViewportPanel::draw(Commands& commands, bool defer_redraw) {
    if (workspace_.needs_consent()) {
        ask_for_consent(workspace_);
        return;
    }
    const Rect area = Rect::next({});
    ViewState& view = workspace_.view;
    view.aspect = area.size().x / area.size().y;
    const float density = std::max(ImGui::GetIO().DisplayFramebufferScale.x, 1.0F);
    const gpu::Texture* image = workspace_.preview.image(view.camera, area.size() * density,
                                                         workspace_.scene_inputs(), defer_redraw);
    if (image == nullptr) {
        paint::text(
            area,
            "The GPU has too little memory for a viewport of this size. Make the window smaller.",
            theme::warning, 0.5F);
        return;
    }
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddImage(texture_id(gl::name_of(image->handle())), im(area.min), im(area.max), {0, 1},
                  {1, 0});
    const Projector projector{view.camera, workspace_.preview.transform(), area};

    // The controls are submitted first so that they get the mouse, but are drawn last so that they
    // are on top.
    ImDrawListSplitter layers;
    layers.Split(&draw, 2);
    layers.SetCurrentChannel(&draw, 1);
    viewport_toolbar(workspace_, commands, area);
    viewport_messages(workspace_, commands, area);
    axis_compass(view.camera, area.max - em(2.4F));

    layers.SetCurrentChannel(&draw, 0);
    paint_overlays(workspace_, projector, area);
    handle_mouse(projector, area, density);
    layers.Merge(&draw);
}

void ViewportPanel::handle_mouse(const Projector& projector, const Rect& area, float density) {
    const bool released =
        invisible_button("image", area,
                         ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                             ImGuiButtonFlags_MouseButtonMiddle);
    if (manipulator_.run(projector)) {
        return;
    }
    control_camera(workspace_.view.camera, area.size().y);
    constexpr float click_tolerance = 3;
    if (released && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
        ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] <
            click_tolerance * click_tolerance &&
        !manipulator_.select_hovered(projector)) {
        const auto emitter = workspace_.preview.emitter_at((mouse_position() - area.min) * density,
                                                           em(1.5F) * density);
        workspace_.selection = {emitter.value_or(workspace_.selection.emitter)};
    }
    if (ImGui::IsItemHovered()) {
        paint::caption(
            {{area.min.x + em(0.85F), area.max.y - em(1.8F)}, area.max - glm::vec2{em(5), 0}},
            "Drag to orbit  ·  right-drag to pan  ·  scroll to zoom  ·  click to select");
    }
}

} // namespace mote::editor
