#pragma once

#include <glm/mat4x4.hpp>

namespace mote::editor {

/// A way to carry the whole effect about, as a game would.
struct TestPath {
    enum class Shape { None, Line, Circle, Eight };

    Shape shape = Shape::None;
    double radius = 3;
    double lap_seconds = 4;

    /// It starts at the origin, except that a circle goes round it.
    [[nodiscard]] glm::dmat4 transform_at(double seconds) const;

    bool operator==(const TestPath&) const = default;
};

} // namespace mote::editor
