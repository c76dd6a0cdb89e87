#pragma once

#include "geometry/mesh.hpp"

#include <cstdint>

namespace mote {

/// A mesh whose triangles share their corners.
struct Welded {
    std::vector<glm::vec3> points;
    std::vector<std::array<std::uint32_t, 3>> faces; ///< One for each of the model's triangles.

    /// Corners that differ by no more than rounding become one point, which closes the seams.
    explicit Welded(const Model& model);

    /// Whether welding has left a face less than three points.
    [[nodiscard]] bool is_collapsed(std::size_t face) const {
        const auto& [a, b, c] = faces[face];
        return a == b || b == c || c == a;
    }
};

} // namespace mote
