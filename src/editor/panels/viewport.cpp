#include "editor/panels/viewport.hpp"

#include "core/paths.hpp"
#include "editor/document/dropped_files.hpp"
#include "editor/viewport/orbit.hpp"
#include "editor/viewport/overlays.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/drag_payloads.hpp"
#include "gl/handles.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

constexpr ImGuiButtonFlags any_button = ImGuiButtonFlags_MouseButtonLeft |
                                        ImGuiButtonFlags_MouseButtonRight |
                                        ImGuiButtonFlags_MouseButtonMiddle;

void paint_frame(const gpu::Texture& image, const Rect& area) {
    ImGui::GetWindowDrawList()->AddImage(texture_id(gl::name_of(image.handle())), im(area.min),
                                         im(area.max), {0, 1}, {1, 0});
}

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
    const Rect whole = Rect::next({});
    Rect area = whole;
    ViewState& view = workspace_.view;
    if (workspace_.comparison) {
        area.min.x = whole.max.x - std::floor(whole.size().x / 2 - 1);
    }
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
    paint_frame(*image, area);
    const Rect beside{whole.min, whole.min + area.size()};
    if (workspace_.comparison) {
        draw_comparison(beside, area, density, defer_redraw);
    }
    const Projector projector{view.camera, workspace_.preview.transform(), area};

    // The controls are submitted first so that they get the mouse, but are drawn last so that they
    // are on top.
    ImDrawListSplitter layers;
    layers.Split(&draw, 2);
    layers.SetCurrentChannel(&draw, 1);
    viewport_toolbar(workspace_, commands, whole);
    viewport_messages(workspace_, commands, area);
    axis_compass(view.camera, area.max - em(2.4F));

    layers.SetCurrentChannel(&draw, 0);
    draw.PushClipRect(im(area.min), im(area.max), true);
    paint_overlays(workspace_, projector, area);
    flipbook_guide_.draw(workspace_, area);
    handle_mouse(projector, commands, area, density);
    draw.PopClipRect();
    if (workspace_.comparison) {
        invisible_button("comparison", beside, any_button);
        control_camera(view.camera, beside.size().y);
    }
    layers.Merge(&draw);
}

void ViewportPanel::draw_comparison(const Rect& area, const Rect& current, float density,
                                    bool defer_redraw) {
    if (const gpu::Texture* image =
            workspace_.comparison->preview.image(workspace_.view.camera, area.size() * density,
                                                 workspace_.scene_inputs(), defer_redraw)) {
        paint_frame(*image, area);
    }
    const auto caption = [](const Rect& over, std::string_view label) {
        paint::caption(
            {over.min + glm::vec2{em(0.85F), em(2.6F)}, {over.max.x, over.min.y + em(4)}}, label);
    };
    caption(area, workspace_.compare_with == CompareWith::Saved ? "Saved" : "Snapshot");
    caption(current, "Now");
}

/// An effect is linked where it is dropped on the ground, and any other file is asked about.
void ViewportPanel::accept_library_file(const Projector& projector, Commands& commands) {
    if (!ImGui::BeginDragDropTarget()) {
        return;
    }
    if (const auto name = accept_payload(payloads::file); name && is_for_opening(to_path(*name))) {
        const glm::dvec3 target = workspace_.view.camera.target;
        glm::dvec3 at = projector.on_plane(mouse_position(), glm::dvec3{0}, {0, 1, 0});
        const bool is_near = glm::distance(at, target) <
                                 2 * glm::distance(workspace_.view.camera.position, target) &&
                             projector.point(at).has_value();
        at = is_near ? glm::round(at * glm::dvec3{100, 0, 100}) / 100.0 + 0.0 : glm::dvec3{0};
        commands.request(
            [&workspace = workspace_, name, at] { workspace.link(to_path(*name), {}, at); });
    } else if (name) {
        workspace_.dropped_assets.push_back(to_path(*name));
    }
    ImGui::EndDragDropTarget();
}

void ViewportPanel::handle_mouse(const Projector& projector, Commands& commands, const Rect& area,
                                 float density) {
    const bool released = invisible_button("image", area, any_button);
    accept_library_file(projector, commands);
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
        workspace_.click_on(emitter.value_or(workspace_.selection.emitter),
                            emitter && ImGui::GetIO().KeyCtrl, false);
    }
    if (ImGui::IsItemHovered()) {
        paint::caption(
            {{area.min.x + em(0.85F), area.max.y - em(1.8F)}, area.max - glm::vec2{em(5), 0}},
            "Drag to orbit  ·  right-drag to pan  ·  scroll to zoom  ·  click to select");
    }
}

} // namespace mote::editor
