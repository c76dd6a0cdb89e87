#include "runtime/api/boundary.hpp"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

using namespace mote;
using namespace mote::api;

namespace {

/// Unlike an instance, a bone may have a scale of zero.
glm::mat4 bone_matrix_from(const float* numbers) {
    const glm::mat4 matrix = glm::make_mat4(numbers);
    require(glm::length(matrix * glm::vec4{1}) < 1e8F,
            "bones holds a NaN, an infinity or a huge number");
    require(glm::length(glm::transpose(matrix)[3] - glm::vec4{0, 0, 0, 1}) < 1e-4F,
            "a bone's last row is not 0, 0, 0, 1. It must be column-major");
    return matrix;
}

/// Returns the transform from the space of the character's file to the effect's.
glm::mat4 root_of(const LoadedEffect& effect) {
    return to_matrix({.scale = glm::vec3{static_cast<float>(effect.effect().character.scale)}});
}

CharacterPose pose_from(const mote_pose& given, LoadedEffect& effect) {
    const Character& character = character_of(effect);
    require(given.morph_weight_count <= character.morph_targets.size(),
            fmt::format("morph_weight_count is {}, and the effect has {}", given.morph_weight_count,
                        character.morph_targets.size()));
    require(given.bone_count <= character.bones.size(),
            fmt::format("bone_count is {}, and the effect has {}", given.bone_count,
                        character.bones.size()));
    std::vector<std::optional<glm::mat4>> bones(character.bones.size());
    for (std::uint32_t i = 0; i < given.bone_count; ++i) {
        const std::uint32_t index = given.bone_indices != nullptr ? given.bone_indices[i] : i;
        require_index(index, bones.size());
        bones[index] = bone_matrix_from(&non_null(given.bones, "bones") + std::size_t{16} * i);
    }
    CharacterPose pose = pose_of(character);
    for (std::size_t index = 0; const Bone& bone : character.bones) {
        pose.bones[index] = bones[index].value_or(
            (bone.parent ? pose.bones[*bone.parent] : root_of(effect)) * to_matrix(bone.rest));
        ++index;
    }
    for (std::uint32_t i = 0; i < given.morph_weight_count; ++i) {
        pose.morph_weights[i] = (&non_null(given.morph_weights, "morph_weights"))[i];
        require(std::isfinite(pose.morph_weights[i]), "morph_weights holds a NaN or an infinity");
    }
    return pose;
}

} // namespace

mote_result mote_effect_get_bone(mote_context* context, mote_effect effect, uint32_t index,
                                 mote_bone_info* info) {
    return guarded(context, __func__, [&](World& world) {
        LoadedEffect& loaded = loaded_effect_of(world, effect);
        const Character& character = character_of(loaded);
        const Bone& bone = item_at(character.bones, index);
        non_null(info, "info") = {bone.name.c_str(),
                                  bone.parent ? static_cast<std::int32_t>(*bone.parent) : -1};
        const glm::mat4 rest = root_of(loaded) * pose_of(character).bones[index];
        std::copy_n(glm::value_ptr(rest), 16, info->rest);
    });
}

mote_result mote_effect_get_morph_target(mote_context* context, mote_effect effect, uint32_t index,
                                         const char** name) {
    return guarded(context, __func__, [&](World& world) {
        non_null(name, "name") =
            item_at(character_of(loaded_effect_of(world, effect)).morph_targets, index)
                .name.c_str();
    });
}

mote_result mote_instance_set_pose(mote_context* context, mote_instance instance,
                                   const mote_pose* pose) {
    return guarded(context, __func__, [&](World& world) {
        const auto [loaded_effect, host_instance] = host_instance_of(world, instance);
        const mote_pose given = checked_descriptor(pose);
        loaded_effect->set_pose(*host_instance,
                                pose != nullptr ? std::optional{pose_from(given, *loaded_effect)}
                                                : std::nullopt,
                                given.teleport);
    });
}
