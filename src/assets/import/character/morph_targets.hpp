#pragma once

#include "assets/import/character/rig.hpp"
#include "assets/import/mesh/summary.hpp"

namespace mote {

/// Adds the morph targets of every node, without their deltas. The meshes of one node share them.
void add_morph_targets(const MeshSummary& summary, Rig& rig, const aiScene& scene,
                       Character& character, Omissions& omitted);

/// Returns how a shape moves one vertex of a mesh. The delta's own vertex is left at zero.
[[nodiscard]] MorphTarget::Delta morph_delta(const aiMesh& mesh, unsigned shape, unsigned vertex);

} // namespace mote
