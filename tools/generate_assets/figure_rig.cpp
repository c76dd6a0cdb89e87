#include "generate_assets/figure_rig.hpp"

#include <algorithm>

namespace mote::figure {
namespace {

constexpr glm::quat no_rotation{1, 0, 0, 0};

glm::quat torso_rotation(const glm::vec3& angles) {
    return turn(angles.y, y_axis) * turn(angles.x, x_axis) * turn(angles.z, z_axis);
}

} // namespace

Rig::Rig(const Character& character) : character_(character) {
    for (const Bone& bone : character.bones) {
        locals_.push_back({bone.rest.position, bone.rest.rotation});
    }
}

void Rig::pose_torso(const TorsoPose& pose) {
    locals_[bone_index(character_, "hips")].position = pose.position * millimetre;
    for (const auto& [name, angles] : {std::pair{"hips", pose.hips},
                                       {"spine", (pose.hips + pose.chest) / 2.0F},
                                       {"chest", pose.chest},
                                       {"neck", (pose.chest + pose.head) / 2.0F},
                                       {"head", pose.head}}) {
        orient(bone_index(character_, name), torso_rotation(angles));
    }
}

void Rig::pose_leg(Side side, const FootPose& pose) {
    constexpr glm::vec3 ankle{0, 85, 0};
    constexpr glm::vec3 toes{0, 0, 180};
    constexpr glm::vec3 heel{0, 0, -60};
    const glm::vec3 pivot = pose.roll > 0 ? toes : heel;
    const glm::quat splay = turn(side.sign * pose.splay, y_axis);
    const glm::quat roll = turn(pose.roll, x_axis);
    const glm::vec3 target = side.mirror(pose.position) + splay * (pivot + roll * (ankle - pivot));

    const std::uint32_t thigh = bone_index(character_, side.bone("thigh"));
    reach(thigh, target * millimetre, splay * z_axis, 1);
    orient(bone_index(character_, side.bone("foot")), splay * roll * aim(z_axis, y_axis));
}

void Rig::pose_arm(Side side, const ArmPose& pose) {
    const std::uint32_t upper_arm = bone_index(character_, side.bone("upper_arm"));
    const glm::quat rotation = placement_of(bone_index(character_, "chest")).rotation *
                               turn(-pose.forward, x_axis) *
                               turn(side.sign * pose.outward, z_axis) *
                               turn(-side.sign * pose.twist, y_axis) * aim(-y_axis, z_axis);
    follow_arm(upper_arm, rotation * y_axis);
    orient(upper_arm, rotation);
    locals_[bone_index(character_, side.bone("forearm"))].rotation = turn(pose.elbow, x_axis);
}

void Rig::place_hand(Side side, const Placement& hand) {
    const std::uint32_t upper_arm = bone_index(character_, side.bone("upper_arm"));
    const std::uint32_t forearm = bone_index(character_, side.bone("forearm"));
    const std::uint32_t hand_bone = bone_index(character_, side.bone("hand"));
    follow_arm(upper_arm, glm::normalize(hand.position - placement_of(upper_arm).position));

    // The elbow hangs down and outward, and moves from there to bend and twist the wrist less.
    const glm::quat chest = placement_of(bone_index(character_, "chest")).rotation;
    const glm::vec3 elbow =
        chest * side.mirror({0.7, -0.5, 0}) - hand.rotation * glm::vec3{0, 0.6, 0.5};
    reach(upper_arm, hand.position, -elbow, -1);

    // The forearm takes half of the hand's twist, or the wrist's skin would collapse.
    orient(hand_bone, hand.rotation);
    const glm::quat wrist = locals_[hand_bone].rotation;
    const glm::quat twist = glm::normalize(glm::quat{wrist.w, 0, wrist.y, 0});
    locals_[forearm].rotation *= glm::slerp(no_rotation, twist, 0.5F);
    orient(hand_bone, hand.rotation);
}

void Rig::place_sword(const Placement& sword) {
    place_hand(right, sword * locals_[bone_index(character_, "sword")].inverse());
}

Placement Rig::placement_of(std::optional<std::uint32_t> bone) const {
    return bone ? placement_of(character_.bones[*bone].parent) * locals_[*bone] : Placement{};
}

void Rig::orient(std::uint32_t bone, const glm::quat& rotation) {
    const glm::quat parent = placement_of(character_.bones[bone].parent).rotation;
    locals_[bone].rotation = glm::normalize(glm::conjugate(parent) * rotation);
}

void Rig::follow_arm(std::uint32_t upper_arm, const glm::vec3& direction) {
    const std::uint32_t shoulder = upper_arm - 1;
    const glm::quat arc{placement_of(upper_arm).rotation * y_axis, direction};
    orient(shoulder, glm::slerp(no_rotation, arc, 0.2F) * placement_of(shoulder).rotation);
}

void Rig::reach(std::uint32_t upper, const glm::vec3& target, const glm::vec3& front, float bulge) {
    const float upper_length = locals_[upper + 1].position.y;
    const float lower_length = locals_[upper + 2].position.y;
    const glm::vec3 to_target = target - placement_of(upper).position;
    // The law of cosines. A limb that is too short for its target is straight.
    const auto angle_beside = [span = glm::length(to_target)](float near, float far) {
        const float cosine = (span * span + near * near - far * far) / (2 * span * near);
        return glm::degrees(std::acos(std::min(cosine, 1.0F)));
    };
    const glm::quat straight = aim(to_target, front);
    orient(upper, straight * turn(bulge * angle_beside(upper_length, lower_length), x_axis));
    orient(upper + 1, straight * turn(-bulge * angle_beside(lower_length, upper_length), x_axis));
}

} // namespace mote::figure
