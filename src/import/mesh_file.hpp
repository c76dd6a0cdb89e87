#pragma once

#include "core/result.hpp"
#include "geometry/mesh.hpp"

#include <array>
#include <filesystem>
#include <string_view>

namespace mote {

inline constexpr std::array<std::string_view, 6> mesh_extensions{".glb", ".gltf", ".obj",
                                                                 ".fbx", ".stl",  ".ply"};

/// Every triangle of a file's scene, with its nodes' transforms applied.
[[nodiscard]] Result<Model> load_model(const std::filesystem::path& path);

} // namespace mote
