#pragma once

#include <glm/vec3.hpp>

#include <vector>

namespace mote {

/// A smooth line through points: a centripetal Catmull-Rom spline. It is a loop if it ends where it
/// begins.
struct Path {
    std::vector<glm::dvec3> points; ///< At least two.

    struct Samples {
        std::vector<glm::dvec3> places;
        double length = 0;
    };
    /// `count` places from one end to the other, evenly spaced along it.
    [[nodiscard]] Samples samples(int count) const;

    bool operator==(const Path&) const = default;
};

} // namespace mote
