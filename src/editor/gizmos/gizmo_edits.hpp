#pragma once

#include "editor/gizmos/gizmo.hpp"

namespace mote::editor {

// The edits that dragging a handle makes to an effect. Each keeps values within their ranges,
// rounds away noise, and snaps to a multiple of `snap` unless that is zero.

/// Returns whether the field exists and is not driven by an expression or a curve.
[[nodiscard]] bool can_drag(const Effect& effect, const Address& field);

void move(Effect& effect, const GizmoTarget& target, const glm::dvec3& by, double snap);
void rotate(Effect& effect, const GizmoTarget& target, const glm::dvec3& axis, double degrees,
            double snap);
/// Scales along one of the target's own axes, or along all of them.
void scale(Effect& effect, const GizmoTarget& target, std::optional<int> axis, double factor,
           double snap);
void slide(Effect& effect, const ControlPoint& control_point, const glm::dvec3& by, double snap);

/// Returns the gizmo target that moves a free control point.
[[nodiscard]] GizmoTarget target_of(const ControlPoint& control_point);

} // namespace mote::editor
