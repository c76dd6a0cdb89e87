#pragma once

#include "assets/import/mesh/summary.hpp"
#include "geometry/mesh.hpp"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <filesystem>
#include <optional>

namespace mote {

inline constexpr std::size_t max_mesh_bytes = 512U << 20U;

/// Returns the extension in lower case, with its dot.
[[nodiscard]] std::string mesh_extension(const std::filesystem::path& path);

[[nodiscard]] tl::unexpected<Diagnostics> too_many_triangles(std::size_t limit);

/// Refuses a file of an unknown kind, or with too many bytes or triangles, before Assimp builds it.
[[nodiscard]] Result<MeshSummary> summarise_mesh_file(const std::filesystem::path& path,
                                                      std::size_t triangle_limit);

/// Returns the scene, triangulated and in metres. The importer owns it. A `replacement` is read in
/// place of the file's own bytes.
[[nodiscard]] Result<const aiScene*> read_scene(Assimp::Importer& importer,
                                                const std::filesystem::path& path, Axes axes,
                                                std::optional<std::string> replacement);

/// Returns the unit, in metres, of the file that the importer has read.
[[nodiscard]] float file_unit(const Assimp::Importer& importer);

} // namespace mote
