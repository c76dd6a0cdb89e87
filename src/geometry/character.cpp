#include "geometry/character.hpp"

#include <algorithm>
#include <utility>

namespace mote {
namespace {

/// This is false for a NaN too. Products of larger numbers would overflow.
template <class Vector>
bool is_moderate(const Vector& vector) {
    return glm::length(vector) < 1e8F;
}

bool has_valid_skeleton(const Character& character) {
    const auto is_valid_bone = [&](const Bone& bone) {
        return (!bone.parent || std::cmp_less(*bone.parent, &bone - character.bones.data())) &&
               is_moderate(bone.rest.position) && is_moderate(bone.rest.rotation) &&
               is_moderate(bone.rest.scale);
    };
    const auto is_valid_joint = [&](const Joint& joint) {
        return joint.bone < character.bones.size() &&
               is_moderate(joint.inverse_bind * glm::vec4{1});
    };
    return character.bones.size() <= max_bones && character.joints.size() <= max_bones &&
           std::ranges::all_of(character.bones, is_valid_bone) &&
           std::ranges::all_of(character.joints, is_valid_joint);
}

bool has_valid_mesh(const Character& character) {
    const auto is_valid_vertex = [&](const SkinnedVertex& vertex) {
        return is_in_range(vertex) && is_moderate(vertex.normal) && is_moderate(vertex.uv) &&
               is_moderate(vertex.color) &&
               glm::all(glm::lessThan(glm::u64vec4{vertex.joints},
                                      glm::u64vec4{character.joints.size()})) &&
               vertex.weights == glm::clamp(vertex.weights, 0.0F, 1.0F) &&
               is_moderate(vertex.weights);
    };
    const auto is_valid_triangle = [&](const glm::uvec3& corners) {
        return std::max({corners.x, corners.y, corners.z}) < character.vertices.size();
    };
    return character.triangles.size() <= max_character_triangles &&
           character.vertices.size() <= 3 * max_character_triangles &&
           std::ranges::all_of(character.vertices, is_valid_vertex) &&
           std::ranges::all_of(character.triangles, is_valid_triangle);
}

bool has_valid_morph_targets(const Character& character) {
    std::size_t deltas = 0;
    const auto is_valid_delta = [&](const MorphTarget::Delta& delta) {
        return ++deltas <= max_morph_deltas && delta.vertex < character.vertices.size() &&
               is_moderate(delta.position) && is_moderate(delta.normal);
    };
    return character.morph_targets.size() <= max_morph_targets &&
           std::ranges::all_of(character.morph_targets, [&](const MorphTarget& target) {
               return is_moderate(target.rest_weight) &&
                      std::ranges::all_of(target.deltas, is_valid_delta);
           });
}

bool has_valid_clips(const Character& character) {
    const auto is_valid_key = [](const Channel::Key& key) {
        return is_moderate(key.time) && is_moderate(key.value);
    };
    const auto is_valid_channel = [&](const Channel& channel) {
        const bool morphs = channel.property == Channel::Property::MorphWeight;
        return channel.property <= Channel::Property::MorphWeight &&
               channel.target <
                   (morphs ? character.morph_targets.size() : character.bones.size()) &&
               !channel.keys.empty() && std::ranges::all_of(channel.keys, is_valid_key) &&
               std::ranges::is_sorted(channel.keys, {}, &Channel::Key::time);
    };
    return std::ranges::all_of(character.clips, [&](const Clip& clip) {
        return clip.duration >= 0 && is_moderate(clip.duration) &&
               std::ranges::all_of(clip.channels, is_valid_channel);
    });
}

} // namespace

std::optional<std::size_t> Character::find_bone(std::string_view name) const {
    const auto found = std::ranges::find(bones, name, &Bone::name);
    return found != bones.end() ? std::optional{static_cast<std::size_t>(found - bones.begin())}
                                : std::nullopt;
}

const Clip* Character::find_clip(std::string_view name) const {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    return found != clips.end() ? &*found : nullptr;
}

bool is_valid(const Character& character) {
    return has_valid_skeleton(character) && has_valid_mesh(character) &&
           has_valid_morph_targets(character) && has_valid_clips(character);
}

} // namespace mote
