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
/// What a character keeps.
inline constexpr const char* animations = "animations";
inline constexpr const char* morph_targets = "morph targets";

inline constexpr const char* broken_skins = "skins whose joints are missing or share a name";
} // namespace omission

/// Returns what a scene holds besides triangles, normals, one set of UVs and skins.
[[nodiscard]] Omissions omissions_of(const aiScene& scene);

/// Removes from a scene's omissions the morph targets and colours that a character keeps.
void remove_kept_by_character(Omissions& omitted, const aiScene& scene);

} // namespace mote
