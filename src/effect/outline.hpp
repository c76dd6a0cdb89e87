#pragma once

#include <array>
#include <map>
#include <string>

namespace mote {

enum class Figure {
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
inline constexpr std::array figure_names{"point",   "sphere", "dome",  "circle", "cylinder",
                                         "capsule", "cone",   "torus", "box",    "plane",
                                         "arrow",   "axis",   "line"};

/// What a parameter can be to a figure.
enum class Role { Position, Rotation, Direction, Radius, Height, Size, Angle, Tube, From, To };
inline constexpr std::array role_names{"position", "rotation", "direction", "radius", "height",
                                       "size",     "angle",    "tube",      "from",   "to"};

/// How a module is shown, and taken hold of, in the editor's viewport.
struct Outline {
    std::string figure; ///< One of `figure_names`, or a choice parameter whose options are.
    std::map<Role, std::string> parameters;
};

} // namespace mote
