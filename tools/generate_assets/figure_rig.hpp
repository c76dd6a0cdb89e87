#pragma once

#include "generate_assets/figure_skeleton.hpp"

namespace mote::figure {

/// The angles are a lean forward, a turn to the left and a tilt to the right, in the character's
/// space.
struct TorsoPose {
    glm::vec3 position; ///< Of the hips.
    glm::vec3 hips;
    glm::vec3 chest;
    glm::vec3 head;
};

struct FootPose {
    glm::vec3 position; ///< Of the sole below the ankle, before the foot rolls. X is outward.
    float roll = 0;     ///< Onto the toes, or onto the heel if it is negative.
    float splay = 0;    ///< Turns the toes outward.
};

/// Angles from an arm that hangs straight down beside the chest.
struct ArmPose {
    float forward = 0;
    float outward = 0;
    float twist = 0; ///< Turns a bent forearm towards the body.
    float elbow = 0;
};

/// Poses the skeleton, starting from its rest pose. The limbs follow the torso, so pose it first.
class Rig {
public:
    explicit Rig(const Character& character);

    void pose_torso(const TorsoPose& pose);
    void pose_leg(Side side, const FootPose& pose);
    void pose_arm(Side side, const ArmPose& pose);
    /// Bends the arm to put the hand bone at a place in the character's space.
    void place_hand(Side side, const Placement& hand);
    void place_sword(const Placement& sword);

    /// Returns each bone's placement relative to its parent.
    [[nodiscard]] const std::vector<Placement>& locals() const { return locals_; }

private:
    [[nodiscard]] Placement placement_of(std::optional<std::uint32_t> bone) const;
    /// Sets a bone's rotation in the character's space.
    void orient(std::uint32_t bone, const glm::quat& rotation);
    /// Moves the shoulder part of the way with an arm that points along `direction`.
    void follow_arm(std::uint32_t upper_arm, const glm::vec3& direction);
    /// Two-bone inverse kinematics. `front` is where the two bones' +Z should face, and `bulge`
    /// is 1 if their joint points that way, like a knee, or -1 for an elbow.
    void reach(std::uint32_t upper, const glm::vec3& target, const glm::vec3& front, float bulge);

    const Character& character_;
    std::vector<Placement> locals_;
};

} // namespace mote::figure
