#pragma once

#include "editor/app/workspace.hpp"
#include "editor/gizmos/gizmo_edits.hpp"
#include "editor/viewport/projector.hpp"

namespace mote::editor {

/// A screen-space control that changes the effect as it is dragged.
struct Handle {
    enum class Style { Arrow, Knob, Ring, Patch, Dot };

    std::string name;
    Style style;
    std::vector<glm::vec2> points;
    ImU32 color;
    Address field; ///< The main field that the handle changes.
    /// Applies a drag to the effect as it was when the drag began. A snap step of zero turns
    /// snapping off.
    std::function<void(Effect&, glm::vec2 from, glm::vec2 to, const Preferences& steps)> drag;
    std::optional<ControlPoint> control_point;

    [[nodiscard]] float distance_to(glm::vec2 point) const;
    void paint(bool highlighted) const;
};

/// Returns the tool's handles for those fields of `target` that can be dragged.
[[nodiscard]] std::vector<Handle> handles_of(Tool tool, const GizmoTarget& target,
                                             const Effect& effect, const Projector& projector);
[[nodiscard]] std::optional<Handle> handle_of(const ControlPoint& control_point, ImU32 color,
                                              const Effect& effect, const Projector& projector);

} // namespace mote::editor
