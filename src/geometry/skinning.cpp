#include "geometry/skinning.hpp"

#include <algorithm>

namespace mote {
namespace {

glm::quat to_rotation(const glm::vec4& value) {
    return glm::normalize(glm::quat{value.w, value.x, value.y, value.z});
}

void apply_channel(const Channel& channel, float seconds, std::vector<LocalTransform>& locals,
                   std::vector<float>& morph_weights) {
    const auto later = std::ranges::upper_bound(channel.keys, seconds, {}, &Channel::Key::time);
    const Channel::Key& from = later == channel.keys.begin() ? *later : *(later - 1);
    const Channel::Key& to = later == channel.keys.end() ? from : *later;
    const float along = to.time > from.time ? (seconds - from.time) / (to.time - from.time) : 0;
    const glm::vec4 value = glm::mix(from.value, to.value, along);
    switch (channel.property) {
    case Channel::Property::Position: locals[channel.target].position = value; break;
    case Channel::Property::Scale: locals[channel.target].scale = value; break;
    case Channel::Property::MorphWeight: morph_weights[channel.target] = value.x; break;
    case Channel::Property::Rotation:
        locals[channel.target].rotation =
            glm::normalize(glm::slerp(to_rotation(from.value), to_rotation(to.value), along));
        break;
    }
}

} // namespace

glm::mat4 to_matrix(const LocalTransform& transform) {
    const glm::mat4 rotation = glm::mat4_cast(transform.rotation);
    return {rotation[0] * transform.scale.x, rotation[1] * transform.scale.y,
            rotation[2] * transform.scale.z, glm::vec4{transform.position, 1}};
}

CharacterPose pose_of(const Character& character, const Clip* clip, float seconds) {
    CharacterPose pose;
    std::vector<LocalTransform> locals;
    std::ranges::transform(character.bones, std::back_inserter(locals), &Bone::rest);
    std::ranges::transform(character.morph_targets, std::back_inserter(pose.morph_weights),
                           &MorphTarget::rest_weight);
    if (clip != nullptr) {
        for (const Channel& channel : clip->channels) {
            apply_channel(channel, seconds, locals, pose.morph_weights);
        }
    }
    for (const Bone& bone : character.bones) {
        const glm::mat4 local = to_matrix(locals[pose.bones.size()]);
        pose.bones.push_back(bone.parent ? pose.bones[*bone.parent] * local : local);
    }
    return pose;
}

std::vector<glm::mat4> skin_matrices(const Character& character, const CharacterPose& pose) {
    std::vector<glm::mat4> matrices;
    matrices.reserve(character.joints.size());
    for (const Joint& joint : character.joints) {
        matrices.push_back(pose.bones[joint.bone] * joint.inverse_bind);
    }
    return matrices;
}

std::vector<glm::vec3> posed_positions(const Character& character, const CharacterPose& pose) {
    std::vector<glm::vec3> positions;
    std::ranges::transform(character.vertices, std::back_inserter(positions), &Vertex::position);
    for (std::size_t target = 0; target < character.morph_targets.size(); ++target) {
        for (const MorphTarget::Delta& delta : character.morph_targets[target].deltas) {
            positions[delta.vertex] += delta.position * pose.morph_weights[target];
        }
    }
    const std::vector<glm::mat4> matrices = skin_matrices(character, pose);
    for (std::size_t index = 0; const SkinnedVertex& vertex : character.vertices) {
        glm::vec4 sum{0};
        for (int i = 0; i < glm::vec4::length(); ++i) {
            sum += matrices[vertex.joints[i]] * glm::vec4{positions[index], 1} * vertex.weights[i];
        }
        positions[index++] = sum;
    }
    return positions;
}

std::vector<Triangle> posed_triangles(const Character& character, const CharacterPose& pose) {
    const std::vector<glm::vec3> positions = posed_positions(character, pose);
    std::vector<Triangle> triangles;
    triangles.reserve(character.triangles.size());
    for (const glm::uvec3& corners : character.triangles) {
        triangles.push_back({positions[corners.x], positions[corners.y], positions[corners.z]});
    }
    return triangles;
}

} // namespace mote
