#pragma once

#include "core/fracture_settings.hpp"
#include "core/image.hpp"
#include "core/result.hpp"
#include "geometry/pieces.hpp"
#include "geometry/vector_field.hpp"

#include <string>
#include <string_view>

namespace mote {

// The baked formats in which a bundle stores meshes, fields and images, so that reading them needs
// no importer. docs/effect-file.md describes the formats.

inline constexpr std::string_view baked_mesh_extension = ".motemesh";
inline constexpr std::string_view baked_field_extension = ".motefield";
inline constexpr std::string_view baked_image_extension = ".motepicture";
inline constexpr std::size_t max_baked_bytes = 256U << 20U;

inline constexpr std::string_view baked_image_magic = "MOTEPICT";

inline constexpr std::string_view baked_blocks_magic = "MOTEBLCK";

/// The pixels follow this header, as a zlib stream of floats.
struct BakedImageHeader {
    glm::ivec2 size;
    std::uint32_t premultiplied;
    std::uint16_t linear;
    std::uint16_t eight_bit;
};

/// The blocks of every level follow this header.
struct BakedBlocksHeader {
    glm::ivec2 size;
    std::uint32_t premultiplied;
    BlockImage::Layout layout;
};

[[nodiscard]] tl::unexpected<Diagnostics> damaged_baked_file();
/// Prefixes `body` with the magic number, the version and a checksum.
[[nodiscard]] std::string with_baked_header(std::string_view magic, const std::string& body);
/// Verifies the magic number, the version and the checksum, and returns the body.
[[nodiscard]] Result<std::string_view> baked_body(std::string_view magic, std::string_view bytes);

[[nodiscard]] std::string bake(const Model& model, const MeshColors& colors = {});
[[nodiscard]] std::string bake(const VectorField& field);

[[nodiscard]] std::string bake(const Pieces& pieces);
/// Returns the bundle's file name for the pieces of the mesh that its effect calls `mesh`.
[[nodiscard]] std::string baked_pieces_name(const std::string& mesh,
                                            const FractureSettings& fracture_settings);

[[nodiscard]] Result<Pieces> read_baked_pieces(std::string_view bytes);
[[nodiscard]] Result<Model> read_baked_model(std::string_view bytes, MeshColors* colors = nullptr);
[[nodiscard]] Result<VectorField> read_baked_field(std::string_view bytes);

} // namespace mote
