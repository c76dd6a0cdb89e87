#pragma once

#include "core/asset_provider.hpp"

struct aiScene;

namespace mote {

/// What a mesh renderer can be asked to draw after all.
namespace omission {
inline constexpr const char* vertex_colors = "vertex colours";
inline constexpr const char* materials = "materials";
inline constexpr const char* textures = "textures";
/// What it still leaves out of those.
inline constexpr const char* other_textures = "textures other than one base colour texture";
inline constexpr const char* unreadable_texture = "missing or unreadable texture ";
} // namespace omission

/// Returns what a scene holds besides triangles, normals, one set of UVs and skins.
[[nodiscard]] Omissions omissions_of(const aiScene& scene);

} // namespace mote
