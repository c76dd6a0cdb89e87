#pragma once

#include "effect/catalogue/outline.hpp"

#include <glm/vec3.hpp>

#include <vector>

namespace mote::editor {

/// A wireframe shape's dimensions, in metres and degrees.
struct Dimensions {
    glm::dvec3 half{0}; ///< The half extent along each axis.
    double height = 0;
    double angle = 0;
    double tube = 0;
    glm::dvec3 from{0};
    glm::dvec3 to{0};
    double span = 1; ///< The size at which to draw an unbounded shape.

    [[nodiscard]] double cone_height() const { return height > 0 ? height : span / 2; }
};

using Lines = std::vector<std::vector<glm::dvec3>>;

/// Returns the shape's wireframe, centred on the origin with its axis along Y.
[[nodiscard]] Lines lines_of(OutlineShape shape, const Dimensions& dimensions);

/// Returns an arc from `centre + u` toward `centre + v`, covering a fraction of a full turn.
[[nodiscard]] std::vector<glm::dvec3> arc(const glm::dvec3& centre, const glm::dvec3& u,
                                          const glm::dvec3& v, double turns = 1);

} // namespace mote::editor
