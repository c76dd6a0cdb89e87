#pragma once

#include "core/asset_provider.hpp"
#include "core/result.hpp"
#include "geometry/mesh.hpp"

#include <array>
#include <filesystem>
#include <string_view>

namespace mote {

inline constexpr std::array<std::string_view, 6> mesh_extensions{".glb", ".gltf", ".obj",
                                                                 ".fbx", ".stl",  ".ply"};

/// Loads every triangle of a file's scene, with node transforms and skins applied. Whatever else
/// the file holds is added to `omitted`, even if it also goes into `colors`.
[[nodiscard]] Result<Model> load_model(const std::filesystem::path& path,
                                       Axes axes = Axes::Converted, Omissions* omitted = nullptr,
                                       MeshColors* colors = nullptr);

} // namespace mote
