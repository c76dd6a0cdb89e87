#pragma once

#include "geometry/mesh.hpp"

namespace mote {

/// A closed part of a fractured mesh, where it lies in the whole.
struct Piece {
    Model outer; ///< What was the mesh's surface,
    Model inner; ///< and the faces of the cuts.
};

using Pieces = std::vector<Piece>;

[[nodiscard]] inline Mesh triangles_of(const Piece& piece) {
    Mesh mesh = triangles_of(piece.outer);
    const Mesh inner = triangles_of(piece.inner);
    mesh.insert(mesh.end(), inner.begin(), inner.end());
    return mesh;
}

} // namespace mote
