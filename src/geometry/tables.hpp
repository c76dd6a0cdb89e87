#pragma once

#include "core/asset_provider.hpp"
#include "geometry/pieces.hpp"
#include "geometry/vector_field.hpp"

/// Works assets into the tables that the files in shaders/lib/tables and the shapes read.
namespace mote::tables {

/// The three texels that every table begins with.
[[nodiscard]] Table header(const glm::vec3& counts, const Box& bounds);

/// Turns the weight in the w of each entry's first texel into a running share, and counts the
/// entries. Gives false if there is no weight at all.
bool accumulate(Table& table, std::size_t stride);

/// For each triangle, its corners, weighted by its area.
[[nodiscard]] Table surface(const Mesh& mesh);
/// Upright columns that fill a closed mesh: each one's least corner, weighted, and its size.
[[nodiscard]] Result<Table> solid(const Mesh& mesh);
[[nodiscard]] Table tree(Mesh mesh);
[[nodiscard]] Table model(const Model& model);
/// Its points, links and faces, as shaders/modules/shape/mesh_edges.glsl reads them.
[[nodiscard]] Result<Table> net(const Model& model);
/// As shaders/modules/shape/fracture.glsl reads them.
[[nodiscard]] Table pieces(const Pieces& all, const Mesh& whole);

/// For each pixel that shows, its place, weighted, and its colour.
[[nodiscard]] Result<Table> mask(const Image& image);
[[nodiscard]] Table heights(const Image& image);

[[nodiscard]] Table field(const VectorField& field);

} // namespace mote::tables
