#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace mote {

using Edge = std::pair<std::uint32_t, std::uint32_t>;
using Facet = std::array<std::uint32_t, 3>;

/// Fills the flat region that lies to the left of `outline`, which is closed loops in any order.
/// However degenerate that is, the triangles' unshared edges are exactly those, so a solid stays
/// closed.
[[nodiscard]] std::vector<Facet> triangulate(std::span<const Edge> outline,
                                             std::span<const glm::dvec3> points,
                                             const glm::dvec3& normal);

} // namespace mote
