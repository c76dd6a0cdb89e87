#pragma once

#include "geometry/character.hpp"

#include <assimp/scene.h>

#include <map>

namespace mote {

/// Ties the bones and morph targets of a character to the nodes of the scene they come from.
struct Rig {
    struct Morph {
        std::uint32_t target = 0;      ///< Its index in the character.
        std::optional<unsigned> shape; ///< Its index in the mAnimMeshes of the node's meshes.
    };
    struct Node {
        const aiNode* source = nullptr;
        /// The nodes of Assimp's own making that are folded into this one, outermost first.
        std::vector<const aiNode*> helpers;
        std::vector<Morph> morphs;
    };

    std::vector<Node> nodes; ///< One for each bone.
    std::multimap<std::string, std::uint32_t> bones_by_name;

    /// Returns the bones whose nodes have this name in the scene.
    [[nodiscard]] std::vector<std::uint32_t> bones_named(const std::string& name) const;
};

/// Adds a bone for each of the file's nodes, parents first. A root that Assimp invented is folded
/// into its children, and so must have no meshes and a uniform scale.
[[nodiscard]] Rig add_bones(const aiScene& scene, bool is_root_invented, Character& character);

/// Returns whether a node is the given part of an FBX node's transform, such as "PostRotation".
[[nodiscard]] bool is_fbx_helper(const aiNode& node, std::string_view part);

} // namespace mote
