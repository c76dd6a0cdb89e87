#pragma once

#include "geometry/mesh.hpp"

namespace mote {

/// Vectors at the centres of a box's cells, with x fastest and z slowest.
struct VectorField {
    glm::ivec3 size{0};
    Box box;
    std::vector<glm::vec3> vectors;
};

inline constexpr std::size_t max_field_cells = 1U << 24U;

} // namespace mote
