#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace mote {

using Edge = std::pair<std::uint32_t, std::uint32_t>;
using Facet = std::array<std::uint32_t, 3>;

/// Triangulates the planar region to the left of `outline`, whose edges form closed loops in any
/// order. However degenerate the outline is, it is exactly the result's boundary, so a solid stays
/// closed.
[[nodiscard]] std::vector<Facet> triangulate(std::span<const Edge> outline,
                                             std::span<const glm::dvec3> points,
                                             const glm::dvec3& normal);

} // namespace mote
