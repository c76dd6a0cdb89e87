#include "assets/import/character/rig.hpp"

#include "assets/import/character/transforms.hpp"

#include <span>
#include <utility>

namespace mote {
namespace {

/// Assimp splits an FBX node that has pivots or a pre-rotation into a chain of nodes, whose names
/// are the node's, then this, then the part of the transform.
constexpr std::string_view fbx_helper_tag = "_$AssimpFbx$_";

std::string_view fbx_helper_part(const aiNode& node) {
    const std::string_view name = node.mName.C_Str();
    const std::size_t at = name.rfind(fbx_helper_tag);
    return at == std::string_view::npos ? "" : name.substr(at + fbx_helper_tag.size());
}

struct BoneCollector {
    const aiNode* invented_root;
    std::vector<Bone>& bones;
    Rig rig;

    void add(const aiNode& node, std::optional<std::uint32_t> parent,
             std::vector<const aiNode*> helpers) {
        const std::string_view part = fbx_helper_part(node);
        if (part.empty() && &node != invented_root) {
            LocalTransform rest;
            for (const aiNode* helper : helpers) {
                rest = combined(rest, local_transform(*helper));
            }
            bones.push_back({node.mName.C_Str(), parent, combined(rest, local_transform(node))});
            parent = static_cast<std::uint32_t>(rig.nodes.size());
            rig.bones_by_name.emplace(node.mName.C_Str(), *parent);
            rig.nodes.push_back({&node, std::exchange(helpers, {})});
        } else if (!part.starts_with("Geometric")) { // Those move only the mesh.
            helpers.push_back(&node);
        }
        for (const aiNode* child : std::span{node.mChildren, node.mNumChildren}) {
            add(*child, parent, helpers);
        }
    }
};

} // namespace

std::vector<std::uint32_t> Rig::bones_named(const std::string& name) const {
    std::vector<std::uint32_t> found;
    for (auto [at, end] = bones_by_name.equal_range(name); at != end; ++at) {
        found.push_back(at->second);
    }
    return found;
}

Rig add_bones(const aiScene& scene, bool is_root_invented, Character& character) {
    BoneCollector collector{is_root_invented ? scene.mRootNode : nullptr, character.bones};
    collector.add(*scene.mRootNode, {}, {});
    return std::move(collector.rig);
}

bool is_fbx_helper(const aiNode& node, std::string_view part) {
    return fbx_helper_part(node) == part;
}

} // namespace mote
