#include "sim/character_rig.hpp"

#include "core/divide_up.hpp"

#include <bit>

namespace mote {
namespace {

/// Returns the rotation that takes +Y along a bone's own, whatever its scale or mirroring.
glm::quat rotation_of_bone(const glm::mat4& bone) {
    const glm::vec3 y = glm::normalize(glm::vec3{bone[1]});
    const glm::vec3 z = glm::normalize(glm::cross(glm::vec3{bone[0]}, y));
    return std::isfinite(glm::length(z))
               ? glm::normalize(glm::quat_cast(glm::mat3{glm::cross(y, z), y, z}))
               : glm::quat{1, 0, 0, 0};
}

} // namespace

CharacterRig::CharacterRig(std::shared_ptr<const Character> character,
                           const CharacterSettings& settings, const CharacterUse& use)
    : character_(std::move(character)), settings_(settings),
      clip_(settings.clip ? character_->find_clip(*settings.clip) : nullptr) {
    for (const std::string& name : use.bones) {
        attached_bones_.push_back(character_->find_bone(name));
    }
    if (use.surface) {
        skin_bounds_.emplace(*character_);
    }
}

CharacterPose CharacterRig::clip_pose(double seconds) const {
    seconds *= settings_.speed;
    if (clip_ != nullptr && settings_.loop && clip_->duration > 0) {
        seconds = std::fmod(seconds, double{clip_->duration});
    }
    CharacterPose pose = pose_of(*character_, clip_, static_cast<float>(seconds));
    const glm::mat4 scale = to_matrix({.scale = glm::vec3{static_cast<float>(settings_.scale)}});
    for (glm::mat4& bone : pose.bones) {
        bone = scale * bone;
    }
    return pose;
}

std::size_t CharacterRig::pose_texels() const {
    return 2 * attached_bones_.size() +
           (skin_bounds_ ? 3 * character_->joints.size() +
                               divide_up(character_->morph_targets.size(), std::size_t{4})
                         : 0);
}

std::vector<LocalTransform> CharacterRig::attached_bones(const CharacterPose& pose) const {
    std::vector<LocalTransform> bones;
    for (const std::optional<std::size_t>& index : attached_bones_) {
        bones.push_back(
            index ? LocalTransform{pose.bones[*index][3], rotation_of_bone(pose.bones[*index])}
                  : LocalTransform{});
    }
    return bones;
}

PackedPose CharacterRig::pack(const CharacterPose& pose) const {
    PackedPose packed;
    for (const auto& [position, rotation, scale] : attached_bones(pose)) {
        packed.texels.insert(packed.texels.end(),
                             {{position, 0}, {rotation.x, rotation.y, rotation.z, rotation.w}});
    }
    if (skin_bounds_) {
        const std::vector<glm::mat4> matrices = skin_matrices(*character_, pose);
        for (const glm::mat4& matrix : matrices) {
            const glm::mat4 rows = glm::transpose(matrix);
            packed.texels.insert(packed.texels.end(), {rows[0], rows[1], rows[2]});
        }
        const std::size_t first_weights = packed.texels.size();
        packed.texels.resize(pose_texels(), glm::vec4{0});
        for (std::size_t target = 0; target < pose.morph_weights.size(); ++target) {
            packed.texels[first_weights + target / 4][static_cast<int>(target % 4)] =
                pose.morph_weights[target];
        }
        packed.max_stretch = skin_bounds_->max_stretch(pose);
        packed.radius = skin_bounds_->radius(matrices);
    }
    return packed;
}

void CharacterRig::write_record(std::uint64_t tick, const PackedPose& last,
                                const PackedPose& earlier, const PackedPose& later,
                                std::span<glm::vec4> record) const {
    record.front() = {std::bit_cast<float>(static_cast<std::uint32_t>(tick)), later.max_stretch,
                      std::max(earlier.radius, later.radius), 0};
    auto next = std::ranges::copy(earlier.texels, record.begin() + 1).out;
    next = std::ranges::copy(later.texels, next).out;
    std::ranges::copy(std::span{last.texels}.first(2 * attached_bones_.size()), next);
}

gpu::Pass& CharacterRig::bind(gpu::Pass& pass, const gpu::UploadedBuffer& records) const {
    return pass.reads("poses", records)
        .set("pose_texels", static_cast<std::uint32_t>(pose_texels()))
        .set("attached_bones", static_cast<std::uint32_t>(attached_bones_.size()));
}

} // namespace mote
