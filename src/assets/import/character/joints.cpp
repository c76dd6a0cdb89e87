#include "assets/import/character/joints.hpp"

#include "assets/import/character/limits.hpp"
#include "assets/import/character/transforms.hpp"
#include "assets/import/mesh/omissions.hpp"

#include <algorithm>
#include <span>

namespace mote {
namespace {

/// The four largest of the weights on a vertex, in descending order.
struct StrongestWeights {
    glm::uvec4 joints{0};
    glm::vec4 weights{0};
    float dropped = 0;

    void add(unsigned joint, float weight) {
        for (int i = 0; i < glm::vec4::length(); ++i) {
            if (weight > weights[i]) {
                std::swap(joint, joints[i]);
                std::swap(weight, weights[i]);
            }
        }
        dropped += weight;
    }

    [[nodiscard]] float kept() const { return weights.x + weights.y + weights.z + weights.w; }
    /// Automatic weighting leaves traces that make no visible difference.
    [[nodiscard]] bool has_lost_weight() const { return dropped > 1e-3F * kept(); }
};

} // namespace

Result<std::vector<Influences>> JointCollector::bind(const aiMesh& mesh, std::uint32_t bone) {
    const aiNode& node = *rig_.nodes[bone].source;
    std::vector<Joint> skin = skin_of(mesh, node);
    std::vector<StrongestWeights> strongest(mesh.mNumVertices);
    for (unsigned joint = 0; joint < skin.size(); ++joint) {
        const aiBone& source = *mesh.mBones[joint];
        for (const aiVertexWeight& weight : std::span{source.mWeights, source.mNumWeights}) {
            strongest[weight.mVertexId].add(joint, std::max(0.0F, weight.mWeight));
        }
    }
    const auto rigid = static_cast<unsigned>(skin.size());
    skin.push_back({bone, to_glm(geometric_transform(node))});

    std::vector<std::optional<std::size_t>> in_character(skin.size());
    std::vector<Influences> influences;
    for (StrongestWeights& vertex : strongest) {
        if (vertex.has_lost_weight()) {
            omitted_.insert("skin weights beyond the four largest of a vertex");
        }
        if (vertex.kept() == 0) {
            vertex.add(rigid, 1);
        }
        Influences& made = influences.emplace_back();
        made.weights = vertex.weights / vertex.kept();
        for (int i = 0; i < glm::vec4::length() && vertex.weights[i] > 0; ++i) {
            std::optional<std::size_t>& index = in_character[vertex.joints[i]];
            if (!index) {
                index = find_or_add(skin[vertex.joints[i]]);
            }
            made.joints[i] = static_cast<std::uint16_t>(*index);
        }
    }
    return limit::joints.check(joints_.size()).map([&] { return std::move(influences); });
}

std::vector<Joint> JointCollector::skin_of(const aiMesh& mesh, const aiNode& node) {
    std::vector<Joint> skin;
    for (const aiBone* joint : std::span{mesh.mBones, mesh.mNumBones}) {
        const auto inverse_bind = skins_.inverse_bind(*joint, node);
        const auto bones = rig_.bones_named(joint->mName.C_Str());
        if (!inverse_bind || bones.empty()) {
            omitted_.insert(omission::broken_skins);
            return {};
        }
        skin.push_back({bones.front(), to_glm(*inverse_bind)});
    }
    return skin;
}

std::size_t JointCollector::find_or_add(const Joint& joint) {
    const auto same = std::ranges::find_if(joints_, [&](const Joint& other) {
        return other.bone == joint.bone && other.inverse_bind == joint.inverse_bind;
    });
    const auto index = static_cast<std::size_t>(same - joints_.begin());
    if (same == joints_.end()) {
        joints_.push_back(joint);
    }
    return index;
}

} // namespace mote
