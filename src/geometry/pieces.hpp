#pragma once

#include "geometry/mesh.hpp"

namespace mote {

/// A closed piece of a fractured mesh, in the coordinates of the whole mesh.
struct Piece {
    Model outer; ///< The triangles from the mesh's surface.
    Model inner; ///< The triangles of the cuts.
};

using Pieces = std::vector<Piece>;

[[nodiscard]] inline Mesh triangles_of(const Piece& piece) {
    Mesh mesh = triangles_of(piece.outer);
    const Mesh inner = triangles_of(piece.inner);
    mesh.insert(mesh.end(), inner.begin(), inner.end());
    return mesh;
}

} // namespace mote
