#pragma once

#include <glm/vec3.hpp>

#include <vector>

namespace mote {

/// A centripetal Catmull-Rom spline. It is closed if its last point equals its first.
struct Path {
    std::vector<glm::dvec3> points; ///< There are at least two.

    struct Samples {
        std::vector<glm::dvec3> positions;
        double length = 0;
    };
    /// Returns `count` positions from one end of the path to the other, evenly spaced by arc
    /// length.
    [[nodiscard]] Samples samples(int count) const;

    bool operator==(const Path&) const = default;
};

} // namespace mote
