#pragma once

#include "assets/import/character/rig.hpp"
#include "assets/import/mesh/summary.hpp"

namespace mote {

/// Adds a clip for each of an FBX file's takes. Each clip begins at its take's start.
[[nodiscard]] Result<> add_fbx_clips(const aiScene& scene, const MeshSummary& summary,
                                     const Rig& rig, Character& character, Omissions& omitted);

} // namespace mote
