#pragma once

#include "core/fracturing.hpp"
#include "core/result.hpp"
#include "geometry/pieces.hpp"
#include "geometry/vector_field.hpp"

#include <string>
#include <string_view>

namespace mote {

// Meshes and fields as a bundle holds them, which needs no importer to read. docs/export.md gives
// the format.

inline constexpr std::string_view baked_mesh_extension = ".motemesh";
inline constexpr std::string_view baked_field_extension = ".motefield";
inline constexpr std::size_t most_baked_bytes = 256U << 20U;

[[nodiscard]] std::string bake(const Model& model);
[[nodiscard]] std::string bake(const VectorField& field);

[[nodiscard]] std::string bake(const Pieces& pieces);
/// Where a bundle keeps the pieces of the mesh that its effect calls `mesh`.
[[nodiscard]] std::string baked_pieces_name(const std::string& mesh, const Fracturing& recipe);

[[nodiscard]] Result<Pieces> read_baked_pieces(std::string_view bytes);
[[nodiscard]] Result<Model> read_baked_model(std::string_view bytes);
[[nodiscard]] Result<VectorField> read_baked_field(std::string_view bytes);

} // namespace mote
