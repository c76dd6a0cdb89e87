#include "assets/import/mesh/skins.hpp"

#include <span>

namespace mote {

aiMatrix4x4 geometric_transform(const aiNode& node) {
    const std::string prefix = std::string{node.mName.C_Str()} + "_$AssimpFbx$_Geometric";
    aiMatrix4x4 transform;
    for (const aiNode* above = node.mParent;
         above != nullptr && std::string_view{above->mName.C_Str()}.starts_with(prefix);
         above = above->mParent) {
        transform = above->mTransformation * transform;
    }
    return transform;
}

Skins::Skins(const aiScene& scene, const MeshSummary& summary, float unit)
    : summary_(summary), unit_(unit) {
    add_node(*scene.mRootNode, {});
}

void Skins::add_node(const aiNode& node, aiMatrix4x4 transform) {
    transform *= node.mTransformation;
    nodes_.emplace(node.mName.C_Str(), transform);
    for (const aiNode* child : std::span{node.mChildren, node.mNumChildren}) {
        add_node(*child, transform);
    }
}

std::optional<aiMatrix4x4> Skins::inverse_bind(const aiBone& bone, const aiNode& node) const {
    if (nodes_.count(bone.mName.C_Str()) != 1) {
        return {};
    }
    if (summary_.has_gltf_skins) {
        return bone.mOffsetMatrix;
    }
    // For FBX, Assimp derives its matrix from the mesh node's current transform, and from only two
    // levels of the hierarchy. The file has the correct matrix.
    const auto stored = summary_.fbx_binds.find({node.mName.C_Str(), bone.mName.C_Str()});
    if (stored == summary_.fbx_binds.end() || nodes_.count(node.mName.C_Str()) != 1) {
        return {};
    }
    aiMatrix4x4 matrix;
    for (unsigned row = 0; row < 3; ++row) {
        for (unsigned column = 0; column < 4; ++column) {
            matrix[row][column] =
                static_cast<float>(stored->second.at(4 * column + row)) * (column == 3 ? unit_ : 1);
        }
    }
    return matrix * geometric_transform(node);
}

std::optional<std::vector<aiMatrix4x4>>
Skins::transforms_of(const aiMesh& mesh, const aiNode& node,
                     const aiMatrix4x4& node_transform) const {
    std::vector<aiMatrix4x4> sums(mesh.mNumVertices, aiMatrix4x4{} * 0.0F);
    std::vector<float> totals(mesh.mNumVertices);
    for (const aiBone* bone : std::span{mesh.mBones, mesh.mNumBones}) {
        const auto bind = inverse_bind(*bone, node);
        if (!bind) {
            return {};
        }
        const aiMatrix4x4 joint = nodes_.find(bone->mName.C_Str())->second * *bind;
        for (const aiVertexWeight& influence : std::span{bone->mWeights, bone->mNumWeights}) {
            sums[influence.mVertexId] = sums[influence.mVertexId] + joint * influence.mWeight;
            totals[influence.mVertexId] += influence.mWeight;
        }
    }
    for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
        sums[vertex] = totals[vertex] > 0 ? sums[vertex] * (1 / totals[vertex]) : node_transform;
    }
    return sums;
}

} // namespace mote
