#pragma once

#include "core/asset_provider.hpp"

#include <array>
#include <istream>
#include <map>

namespace mote {

/// What Mote reads from a mesh file itself, because Assimp would report it too late, wrongly or not
/// at all. For a damaged file the summary may be incomplete, and Assimp then reports the damage.
struct MeshSummary {
    /// Every instance is counted. Counting may stop once the total is over the limit.
    std::uint64_t triangles = 0;
    Omissions omitted;
    bool has_gltf_skins = false;
    /// An FBX file's inverse bind matrices, column-major and in the file's unit, keyed by the names
    /// of the mesh's node and of the joint.
    std::map<std::pair<std::string, std::string>, std::array<double, 16>> fbx_binds;
};

// Neither of the next two functions keeps the file's vertices or images in memory.

/// Reads a .gltf or a .glb.
[[nodiscard]] Result<MeshSummary> summarise_gltf(std::istream& file);
/// Reads a binary or an ASCII file.
[[nodiscard]] MeshSummary summarise_fbx(std::istream& file);

/// Returns the .gltf or .glb with a unique name for each node and an unshared mesh for each skinned
/// node, because Assimp finds joints by name and keeps one skin for each mesh. Every skin is given
/// inverse bind matrices.
[[nodiscard]] std::string with_distinct_skins(std::string_view gltf);

} // namespace mote
