#pragma once

#include "core/result.hpp"

struct aiMesh;

namespace mote {

/// The time to triangulate a concave face grows at least with the square of its corner count.
inline constexpr unsigned max_concave_corners = 4096;

/// Prepares a mesh for Assimp's triangulation, which is reliable only for convex faces. Convex
/// faces are left unchanged.
[[nodiscard]] Result<> cut_concave_faces(aiMesh& mesh);

} // namespace mote
