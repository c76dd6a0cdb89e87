#pragma once

#include "core/rotation.hpp"
#include "effect/analysis/value_bounds.hpp"
#include "effect/model/address.hpp"

#include <glm/mat4x4.hpp>

namespace mote::editor {

// Positions are in effect space.

/// A draggable dot on a gizmo, which edits one value or one point of a path.
struct ControlPoint {
    Address field;
    int index = 0; ///< The index of the component, or of the path's point.
    glm::dvec3 position{0};
    /// How far the dot moves when its value grows by 1. A free point has no direction, and uses
    /// `frame` instead.
    std::optional<glm::dvec3> direction;
    glm::dmat3 frame{1}; ///< From the point's own space to effect space.
};

/// The fields that the move, rotate and scale handles edit. A field that does not exist is empty.
struct GizmoTarget {
    glm::dvec3 origin{0};
    glm::dmat3 axes{1};
    glm::dmat3 frame{1}; ///< From the space of `position` to effect space.
    Address position;
    int point = 0; ///< The point's index, if `position` is a path.
    Address rotation;
    Address direction;
    Address size;
    Address radius;
    Address height;
};

/// The viewport's wireframe and control points for an emitter, or for one outline of a module.
struct Gizmo {
    Address address;
    Stage stage = Stage::Shape;
    GizmoTarget target;
    std::vector<std::vector<glm::dvec3>> lines;
    std::vector<ControlPoint> control_points;
};

/// The position and rotation of each bone that a module is attached to, by name.
using BoneFrames = std::map<std::string, glm::dmat4>;

/// Builds the gizmos of every top-level emitter, the effect's modules, and the `selected` emitter
/// with its modules. Shapes without a size of their own are drawn about `span` across.
[[nodiscard]] std::vector<Gizmo> build_gizmos(const Effect& effect, const std::string& selected,
                                              double span, const BoneFrames& bones = {});

} // namespace mote::editor
