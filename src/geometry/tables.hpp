#pragma once

#include "core/asset_provider.hpp"
#include "geometry/pieces.hpp"
#include "geometry/vector_field.hpp"

/// Converts assets to the tables that shaders/lib/tables and the shape modules read.
namespace mote::tables {

/// Returns the three texels that every table begins with.
[[nodiscard]] AssetTable header(const glm::vec3& counts, const Box& bounds);

/// Converts the weight in the w of each entry's first texel to a cumulative distribution, and
/// counts the entries. Returns false if the total weight is zero.
bool accumulate(AssetTable& table, std::size_t stride);

/// Lists each triangle's vertices, weighted by its area.
[[nodiscard]] AssetTable surface(const Mesh& mesh);
/// Lists vertical columns that fill a closed mesh: each one's minimum corner, weight and size.
[[nodiscard]] Result<AssetTable> volume(const Mesh& mesh);
[[nodiscard]] AssetTable bvh(Mesh mesh);
[[nodiscard]] AssetTable model(const Model& model, const MeshColors& colors);
/// Returns whether any triangle of such a table has its file's base colour texture.
[[nodiscard]] bool model_uses_texture(const AssetTable& table);
/// Lists points, springs and faces, as shaders/modules/shape/mesh_edges.glsl reads them.
[[nodiscard]] Result<AssetTable> spring_mesh(const Model& model);
/// Lists the pieces as shaders/modules/shape/fracture.glsl reads them.
[[nodiscard]] AssetTable pieces(const Pieces& all, const Mesh& whole);

/// `texture` is the base colour texture, or one white pixel.
[[nodiscard]] Result<AssetTable> character(const Character& character, const Image& texture);

/// Halves an image until it is small enough for a table.
[[nodiscard]] Image reduced(Image image, int longest_side = 1025);
/// Lists the position, weight and colour of each visible pixel.
[[nodiscard]] Result<AssetTable> mask(const Image& image);
[[nodiscard]] AssetTable height_field(const Image& image);

[[nodiscard]] AssetTable field(const VectorField& field);

} // namespace mote::tables
