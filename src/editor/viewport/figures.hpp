#pragma once

#include "effect/outline.hpp"

#include <glm/vec3.hpp>

#include <vector>

namespace mote::editor {

/// A figure's dimensions, in metres and degrees.
struct Measures {
    glm::dvec3 half{0}; ///< Its radius along each axis.
    double height = 0;
    double angle = 0;
    double tube = 0;
    glm::dvec3 from{0};
    glm::dvec3 to{0};
    double span = 1; ///< How far to draw what has no end.

    [[nodiscard]] double cone_height() const { return height > 0 ? height : span / 2; }
};

using Lines = std::vector<std::vector<glm::dvec3>>;

/// Its wires, about the origin and standing along Y.
[[nodiscard]] Lines lines_of(Figure figure, const Measures& measures);

/// From `centre + u` toward `centre + v`, for a share of a turn.
[[nodiscard]] std::vector<glm::dvec3> arc(const glm::dvec3& centre, const glm::dvec3& u,
                                          const glm::dvec3& v, double turns = 1);

} // namespace mote::editor
