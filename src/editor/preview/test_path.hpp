#pragma once

#include <glm/mat4x4.hpp>

namespace mote::editor {

/// A path along which the whole effect is moved, as a game might move it.
struct TestPath {
    enum class Shape { None, Line, Circle, Eight };

    Shape shape = Shape::None;
    double radius = 3;
    double lap_seconds = 4;

    /// The path starts at the origin, except that a circle is centred on it.
    [[nodiscard]] glm::dmat4 transform_at(double seconds) const;

    bool operator==(const TestPath&) const = default;
};

} // namespace mote::editor
