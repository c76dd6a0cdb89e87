#pragma once

#include "assets/import/character/gltf_accessors.hpp"
#include "assets/import/character/rig.hpp"
#include "core/asset_provider.hpp"

namespace mote {

/// Adds a clip for each of a glTF file's animations. Assimp's are no use: it drops the tangents and
/// the kind of interpolation, misreads integer keys, and clamps negative morph weights.
[[nodiscard]] Result<> add_gltf_clips(const Gltf& gltf, GltfAccessors& accessors, const Rig& rig,
                                      Character& character, Omissions& omitted);

} // namespace mote
