#pragma once

#include "geometry/mesh.hpp"

#include <cstdint>

namespace mote {

/// An indexed mesh, whose triangles share vertices.
struct WeldedMesh {
    std::vector<glm::vec3> points;
    std::vector<std::array<std::uint32_t, 3>> faces; ///< One for each of the model's triangles.

    /// Merges vertices that differ only by rounding, which closes the seams.
    explicit WeldedMesh(const Model& model);

    /// Returns whether welding has left a face with fewer than three distinct points.
    [[nodiscard]] bool is_collapsed(std::size_t face) const {
        const auto& [a, b, c] = faces[face];
        return a == b || b == c || c == a;
    }
};

} // namespace mote
