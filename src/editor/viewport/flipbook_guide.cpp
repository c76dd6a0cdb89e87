#include "editor/viewport/flipbook_guide.hpp"

#include "editor/shell/redraw.hpp"
#include "editor/viewport/projector.hpp"
#include "editor/widgets/basics.hpp"
#include "export/baking/crop.hpp"

namespace mote::editor {
namespace {

/// Returns the effect without what does not change its framing, and with each gas as it is edited.
Effect effect_to_fit(Effect effect) {
    effect.exports.flipbook.crop_x = effect.exports.flipbook.crop_y = {};
    for_each_module_in(effect, [](Module& module) {
        if (module.has(Trait::Gas)) {
            module[keys::gas::bake_resolution] = Unset{};
        }
    });
    return effect;
}

/// The rectangle that a camera shows at its target. Its coordinates run from 0 to 1.
class ViewPlane {
public:
    ViewPlane(const Camera& camera, const FlipbookExport& settings)
        : centre_(camera.target), axes_(axes_of(camera)),
          size_(view_size(camera, settings.size.x / settings.size.y)) {}

    [[nodiscard]] glm::dvec3 at(glm::dvec2 point) const {
        return centre_ + axes_ * glm::dvec3{(point - 0.5) * size_, 0};
    }
    [[nodiscard]] glm::dvec2 under_mouse(const Projector& projector) const {
        const glm::dvec3 position = projector.on_plane(mouse_position(), centre_, axes_[2]);
        return glm::dvec2{(position - centre_) * axes_} / size_ + 0.5;
    }
    void outline(const Projector& projector, const glm::dvec4& box, ImU32 color) const {
        const std::array corners{at({box.x, box.y}), at({box.z, box.y}), at({box.z, box.w}),
                                 at({box.x, box.w}), at({box.x, box.y})};
        for (const auto& piece : projector.line(corners)) {
            paint::line(piece, color, 0.1F);
        }
    }

private:
    glm::dvec3 centre_;
    glm::dmat3 axes_;
    glm::dvec2 size_;
};

void crop_handles(Workspace& workspace, const ViewPlane& plane, const Projector& projector) {
    constexpr std::array names{"crop left", "crop bottom", "crop right", "crop top"};
    FlipbookExport& settings = workspace.draft.exports.flipbook;
    const glm::dvec4 crop = crop_of(settings);
    for (int side = 0; side < 4; ++side) {
        const int axis = side % 2;
        glm::dvec2 middle{(crop.x + crop.z) / 2, (crop.y + crop.w) / 2};
        middle[axis] = crop[side];
        const auto point = projector.point(plane.at(middle));
        if (!point) {
            continue;
        }
        invisible_button(names.at(static_cast<std::size_t>(side)), Rect::around(*point, em(0.5F)));
        tooltip("Drag to crop the flipbook.");
        paint::diamond(*point, 0.4F, ImGui::IsItemHovered() ? theme::highlight : theme::info);
        if (ImGui::IsItemActive()) {
            const double edge = plane.under_mouse(projector)[axis];
            (axis == 0 ? settings.crop_x : settings.crop_y)[side / 2] =
                FlipbookExport::crop_range.clamp(std::round(200 * (side < 2 ? edge : 1 - edge)) /
                                                 200);
            workspace.undo_label = "crop the flipbook";
        }
    }
}

} // namespace

void FlipbookGuide::update(const Workspace& workspace) {
    Effect effect = effect_to_fit(workspace.draft);
    if (!task_ ||
        (task_->state().result && task_->request.effect != effect && !ImGui::IsAnyItemActive())) {
        task_.emplace(ExportRequest{.effect = std::move(effect),
                                    .asset_folder = workspace.document.folder(),
                                    .target = "flipbook",
                                    .module_policy = workspace.module_policy(),
                                    .file = workspace.document.path().value_or("")},
                      ExportTask::Until::View);
    }
    if (const ExportTask::State state = task_->state(); state.result) {
        camera_ = state.view;
    } else {
        redraw_at(ImGui::GetTime() + 0.2);
    }
}

void FlipbookGuide::draw(Workspace& workspace, const Rect& area) {
    if (!workspace.view.flipbook_frame) {
        task_.reset();
        camera_.reset();
        return;
    }
    update(workspace);
    const ExportTask::State state = task_->state();
    if (!state.result || !camera_) {
        paint::caption({{area.min.x, area.min.y + em(2.6F)}, {area.max.x, area.min.y + em(4)}},
                       state.result ? "No flipbook frame: " + state.result->error().front().cause
                                    : "Fitting the flipbook's frame…",
                       0.5F);
    }
    if (camera_) {
        const FlipbookExport& settings = workspace.draft.exports.flipbook;
        const Projector projector{workspace.view.camera, glm::dmat4{1}, area};
        const ViewPlane plane{*camera_, settings};
        ViewPlane{cropped(*camera_, settings), settings}.outline(projector, {0, 0, 1, 1},
                                                                 theme::faint);
        plane.outline(projector, crop_of(settings), theme::info);
        crop_handles(workspace, plane, projector);
    }
}

} // namespace mote::editor
