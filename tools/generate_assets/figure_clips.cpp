// The figure's animation. Each row of a table is a time and a pose from figure_rig.hpp.
#include "generate_assets/figure.hpp"
#include "generate_assets/figure_keys.hpp"

namespace mote::figure {
namespace {

Clip idle_clip(const Character& character) {
    constexpr float duration = 2000;
    const KeyPoses<TorsoPose> torso{
        {0, {{8, 960, 0}, {1, -3, 1}, {1, 1, -1}, {2, 0, 0}}},
        {900, {{14, 964, 4}, {1, -3, 2}, {-2, 2, -1}, {0, 1, 0}}}, // Breathed in.
    };
    const KeyPoses<ArmPose> arm{
        {0, {-3, 10, 14, 16}},
        {1050, {-7, 12, 12, 21}},
    };
    return record_clip(character, "idle", duration, [&](Rig& rig, float time) {
        rig.pose_torso(looped(torso, duration, time));
        rig.pose_leg(left, {{125, 0, -20}, 0, 8});
        rig.pose_leg(right, {{140, 0, 25}, 0, 14});
        rig.pose_arm(left, looped(arm, duration, time));
        rig.pose_arm(right, looped(arm, duration, time - 100));
    });
}

Clip run_clip(const Character& character) {
    constexpr float duration = 700;
    const KeyPoses<TorsoPose> torso{
        {0, {{0, 922, 0}, {11, -9, 0}, {13, 13, 0}, {4, 2, 0}}}, // The left foot lands.
        {85, {{12, 888, 0}, {13, -3, 4}, {16, 4, -2}, {6, 1, 0}}},
        {200, {{8, 938, 0}, {13, 7, 1}, {13, -11, -1}, {4, -2, 0}}},
        {275, {{3, 960, 0}, {11, 11, -1}, {12, -15, 0}, {3, -2, 0}}},
        {350, {{0, 922, 0}, {11, 9, 0}, {13, -13, 0}, {4, -2, 0}}}, // The right foot lands.
        {435, {{-12, 888, 0}, {13, 3, -4}, {16, -4, 2}, {6, -1, 0}}},
        {550, {{-8, 938, 0}, {13, -7, -1}, {13, 11, 1}, {4, 2, 0}}},
        {625, {{-3, 960, 0}, {11, -11, 1}, {12, 15, 0}, {3, 2, 0}}},
    };
    // On the ground the foot moves back at 4 m/s. So it does at the keys just before and after,
    // which keeps the curve straight between them.
    const KeyPoses<FootPose> foot{
        {0, {{70, 0, 240}, -6}}, // Landing.
        {35, {{70, 0, 100}, 0}},       {85, {{70, 0, -100}, 2}},
        {150, {{70, 0, -360}, 22}},    {200, {{70, 0, -560}, 52}}, // Push-off.
        {220, {{72, 22, -640}, 68}},   {290, {{80, 200, -760}, 108}},
        {380, {{88, 340, -560}, 118}},                              // Heel kick.
        {470, {{90, 290, -170}, 72}},  {560, {{84, 230, 220}, 20}}, // Knee lift.
        {635, {{76, 105, 375}, -10}},  {685, {{70, 16, 300}, -9}},
    };
    const KeyPoses<ArmPose> arm{
        {0, {-40, 15, 8, 84}},    {120, {0, 14, 12, 86}},
        {285, {44, 10, 16, 106}}, // In front, as the other knee is.
        {470, {-8, 14, 12, 88}},  {635, {-48, 16, 6, 88}},
    };
    return record_clip(character, "run", duration, [&](Rig& rig, float time) {
        rig.pose_torso(looped(torso, duration, time));
        for (const auto& [side, phase] : {std::pair{left, time}, {right, time + duration / 2}}) {
            rig.pose_leg(side, looped(foot, duration, phase));
            rig.pose_arm(side, looped(arm, duration, phase));
        }
    });
}

/// The sword lies in a plane, with its edge facing down the arc. Angles in the plane are up from
/// straight ahead, so the slash is planar for as long as the bank is constant.
struct SwordPose {
    float bank = 0; ///< Tilts the plane's top to the right.
    float grip_angle = 0;
    float grip_radius = 0;
    float blade_angle = 0;
};

Placement sword_placement(const SwordPose& pose) {
    // The plane slopes down to the front, so that a camera there does not see it edge on.
    const Placement plane{glm::vec3{-100, 1330, 150} * millimetre,
                          turn(22, x_axis) * turn(pose.bank, z_axis)};
    return plane *
           Placement{turn(-pose.grip_angle, x_axis) * z_axis * pose.grip_radius * millimetre,
                     turn(-pose.blade_angle, x_axis) * aim(z_axis, -x_axis)};
}

Clip swing_clip(const Character& character) {
    constexpr float duration = 1500;
    const KeyPoses<TorsoPose> torso{
        {0, {{0, 890, -10}, {5, -14, 0}, {7, -4, 0}, {3, 0, 0}}}, // Guard.
        {120, {{0, 882, -5}, {6, -12, 0}, {9, -2, 0}, {4, 0, 0}}},
        {420, {{-45, 890, -70}, {0, -38, 0}, {-6, -58, -4}, {2, -12, 0}}}, // Wind-up.
        {500, {{-35, 886, -50}, {2, -30, 0}, {-6, -62, -5}, {3, -12, 0}}},
        {600, {{10, 858, 35}, {9, 6, 0}, {11, -6, 0}, {7, 0, 0}}},
        {700, {{45, 822, 85}, {12, 30, 0}, {20, 56, 3}, {11, 14, 0}}},
        {820, {{52, 812, 92}, {13, 36, 0}, {22, 68, 4}, {13, 20, 0}}}, // Follow-through.
        {960, {{46, 828, 80}, {12, 30, 0}, {19, 58, 3}, {10, 16, 0}}},
        {1260, {{8, 884, 8}, {6, -8, 0}, {9, 4, 0}, {4, 2, 0}}},
    };
    const KeyPoses<SwordPose> sword{
        {0, {14, -20, 370, 68}}, // Guard.
        {120, {17, -19, 380, 65}},  {280, {46, 58, 420, 118}},
        {420, {55, 112, 540, 168}}, // Wind-up.
        {500, {55, 112, 550, 176}}, {550, {55, 84, 570, 146}},
        {600, {55, 26, 620, 70}},   {650, {55, -30, 725, -18}},
        {700, {55, -54, 765, -62}}, {820, {55, -64, 750, -82}}, // Follow-through.
        {960, {54, -58, 725, -66}}, {1260, {22, -22, 460, 48}},
    };
    const KeyPoses<ArmPose> free_arm{
        {0, {8, 22, 25, 78}},    {120, {6, 22, 25, 80}},
        {460, {62, 34, 30, 42}}, // Points at the target.
        {600, {5, 36, 20, 78}},  {740, {-44, 42, 5, 48}},
        {940, {-38, 38, 8, 54}}, {1260, {0, 24, 22, 76}},
    };
    const KeyPoses<FootPose> back_foot{
        {0, {{240, 0, -250}, 0, 30}},    {500, {{240, 0, -250}, 0, 30}},
        {720, {{240, 0, -250}, 34, 30}}, {940, {{240, 0, -250}, 30, 30}},
        {1280, {{240, 0, -250}, 0, 30}},
    };
    return record_clip(character, "swing", duration, [&](Rig& rig, float time) {
        rig.pose_torso(looped(torso, duration, time));
        rig.pose_leg(left, {{220, 0, 250}, 0, 14});
        rig.pose_leg(right, looped(back_foot, duration, time));
        rig.pose_arm(left, looped(free_arm, duration, time));
        rig.place_sword(sword_placement(looped(sword, duration, time)));
    });
}

Clip cast_clip(const Character& character) {
    constexpr float duration = 2000;
    constexpr glm::vec3 ball{0, 1220, 450};
    constexpr glm::vec3 left_wrist{186, -26, -92}; // From the ball's centre.
    const KeyPoses<TorsoPose> torso{
        {0, {{-14, 890, -10}, {7, -12, -1}, {8, -4, 1}, {12, 0, 0}}},
        {500, {{0, 878, 4}, {8, -10, 0}, {10, -1, 0}, {14, 0, 0}}},
        {1000, {{14, 888, 0}, {7, -8, 1}, {8, 2, -1}, {12, 0, 0}}},
        {1500, {{0, 896, -16}, {6, -10, 0}, {6, -1, 0}, {10, 0, 0}}},
    };
    return record_clip(character, "cast", duration, [&](Rig& rig, float time) {
        rig.pose_torso(looped(torso, duration, time));
        rig.pose_leg(left, {{220, 0, 160}, 0, 12});
        rig.pose_leg(right, {{230, 0, -190}, 0, 32});
        // The ball stays still for the effect in it, and the hands slide round it.
        const float roll = 12 * std::cos(glm::two_pi<float>() * (time - 200) / duration);
        const Placement around_ball{ball * millimetre, turn(roll, z_axis)};
        for (const Side side : {left, right}) {
            const Placement hand{side.mirror(left_wrist) * millimetre, aim({0, 0.3, 1}, y_axis)};
            rig.place_hand(side, around_ball * hand);
        }
    });
}

/// Hides the sword, and opens the hands by a constant weight.
Clip unarmed(const Character& character, Clip clip, float openness) {
    clip.channels.push_back(
        {Channel::Property::Scale, bone_index(character, "sword_mesh"), {{0, glm::vec4{0}}}});
    clip.channels.push_back(
        {Channel::Property::MorphWeight, open_hands_target, {{0, {openness, 0, 0, 0}}}});
    return clip;
}

} // namespace

void add_clips(Character& character) {
    character.clips = {
        unarmed(character, idle_clip(character), 0.7F),
        unarmed(character, run_clip(character), 0),
        swing_clip(character),
        unarmed(character, cast_clip(character), 1),
    };
}

} // namespace mote::figure
