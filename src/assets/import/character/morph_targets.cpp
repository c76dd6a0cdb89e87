#include "assets/import/character/morph_targets.hpp"

#include "assets/import/character/transforms.hpp"

#include <fmt/format.h>

#include <span>

namespace mote {
namespace {

std::span<aiAnimMesh* const> shapes_of(const aiScene& scene, const aiNode& node) {
    std::span<aiAnimMesh* const> most;
    for (const unsigned index : std::span{node.mMeshes, node.mNumMeshes}) {
        const aiMesh& mesh = *scene.mMeshes[index];
        if (mesh.mNumAnimMeshes > most.size()) {
            most = {mesh.mAnimMeshes, mesh.mNumAnimMeshes};
        }
    }
    return most;
}

void add_morph_target(std::string name, float weight, std::optional<unsigned> shape,
                      Rig::Node& node, Character& character) {
    node.morphs.push_back({static_cast<std::uint32_t>(character.morph_targets.size()), shape});
    character.morph_targets.push_back(
        {name.empty() ? fmt::format("morph_{}", node.morphs.size()) : std::move(name), weight});
}

/// Assimp lists every shape of every channel, and loses the channels' weights.
void add_fbx_morph_targets(std::span<const FbxBlendShape> deformers, Rig::Node& node,
                           Character& character, Omissions& omitted) {
    unsigned shapes = 0;
    for (const FbxBlendShape& deformer : deformers) {
        for (const FbxBlendChannel& channel : deformer) {
            shapes += channel.shapes;
            add_morph_target(channel.name, channel.weight,
                             channel.shapes > 0 ? std::optional{shapes - 1} : std::nullopt, node,
                             character);
            if (channel.shapes > 1) {
                omitted.insert("in-between shapes of morph targets");
            }
        }
    }
}

} // namespace

void add_morph_targets(const MeshSummary& summary, Rig& rig, const aiScene& scene,
                       Character& character, Omissions& omitted) {
    for (Rig::Node& node : rig.nodes) {
        const std::string name = node.source->mName.C_Str();
        const std::span shapes = shapes_of(scene, *node.source);
        if (summary.fbx_blend_shapes.empty()) {
            for (unsigned index = 0; const aiAnimMesh* shape : shapes) {
                add_morph_target(shape->mName.C_Str(), shape->mWeight, index++, node, character);
            }
        } else if (const auto fbx = summary.fbx_blend_shapes.find(name);
                   fbx != summary.fbx_blend_shapes.end() && rig.bones_by_name.count(name) == 1) {
            add_fbx_morph_targets(fbx->second, node, character, omitted);
        } else if (!shapes.empty()) {
            omitted.insert("morph targets of nodes that share a name");
        }
    }
}

MorphTarget::Delta morph_delta(const aiMesh& mesh, unsigned shape, unsigned vertex) {
    MorphTarget::Delta delta;
    if (shape >= mesh.mNumAnimMeshes) {
        return delta;
    }
    const aiAnimMesh& moved = *mesh.mAnimMeshes[shape];
    if (moved.HasPositions()) {
        delta.position = to_glm(moved.mVertices[vertex] - mesh.mVertices[vertex]);
    }
    if (moved.HasNormals() && mesh.HasNormals()) {
        // Exporters leave rounding errors in the normals of vertices that stay as they are.
        const glm::vec3 change = to_glm(moved.mNormals[vertex] - mesh.mNormals[vertex]);
        delta.normal = glm::length(change) > 1e-3F ? change : glm::vec3{0};
    }
    return delta;
}

} // namespace mote
