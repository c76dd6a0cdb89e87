#pragma once

#include <array>
#include <map>
#include <string>

namespace mote {

enum class OutlineShape {
    Point,
    Sphere,
    Dome,
    Circle,
    Cylinder,
    Capsule,
    Cone,
    Torus,
    Box,
    Plane,
    Arrow,
    Axis,
    Line
};
inline constexpr std::array outline_shape_names{"point",   "sphere", "dome",  "circle", "cylinder",
                                                "capsule", "cone",   "torus", "box",    "plane",
                                                "arrow",   "axis",   "line"};

/// What a parameter controls in an outline's shape.
enum class OutlineRole {
    Position,
    Rotation,
    Direction,
    Radius,
    Height,
    Size,
    Angle,
    Tube,
    From,
    To
};
inline constexpr std::array outline_role_names{
    "position", "rotation", "direction", "radius", "height", "size", "angle", "tube", "from", "to"};

/// How the editor's viewport draws a module's gizmo, and which parameters its handles edit.
struct Outline {
    /// One of `outline_shape_names`, or a choice parameter with those options.
    std::string figure;
    std::map<OutlineRole, std::string> parameters;
};

} // namespace mote
