#pragma once

#include "assets/import/character/joints.hpp"
#include "assets/import/mesh/colors.hpp"

namespace mote {

/// Adds the vertices, triangles and morph deltas of every node's meshes. The character already has
/// its bones and morph targets.
[[nodiscard]] Result<> add_meshes(const aiScene& scene, const Rig& rig, JointCollector& joints,
                                  const ColorCollector& colors, Character& character);

} // namespace mote
