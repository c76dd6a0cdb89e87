#include "assets/baked_character.hpp"
#include "runtime/game.hpp"
#include "support/characters.hpp"

#include <glm/ext.hpp>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

class GamePoses : public Game {
protected:
    GamePoses() {
        folder.write("two.motecharacter", bake(two_squares()));
        folder.write("a.json",
                     effect_text(R"(
            {"bone": "arm", "spawn": [{"type": "distance", "per_metre": 10}], "inherit": {"velocity": 1}, "initial": {"lifetime": 9}},
            {"shape": {"type": "character_surface"}, "spawn": [{"type": "rate", "rate": 6000}], "initial": {"lifetime": 0.016}})",
                                 R"("character": {"mesh": "two.motecharacter", "clip": "slide"})"));
        effect = keep(context->load((folder / "a.json").string()));
    }

    static void pose_bone(const InstanceRef& instance, std::uint32_t bone, const glm::mat4& matrix,
                          bool teleports = false) {
        instance.set_pose({.bones = glm::value_ptr(matrix),
                           .bone_indices = &bone,
                           .bone_count = 1,
                           .teleport = teleports});
    }

    static Box surface_of(const InstanceRef& instance) {
        Box box;
        std::ranges::for_each(particles_of(instance, 1),
                              [&](const ParticleRecord& p) { box.include(p.position); });
        return box;
    }

    Folder folder;
    EffectRef effect;
};

TEST_F(GamePoses, AGameListsTheSkeleton) {
    const std::vector<mote_bone_info> bones = effect.bones();
    ASSERT_EQ(bones.size(), 2U);
    EXPECT_STREQ(bones[1].name, "arm");
    EXPECT_EQ(bones[0].parent, -1);
    EXPECT_EQ(bones[1].parent, 0);
    EXPECT_EQ(glm::make_mat4(bones[1].rest), at(1, 0, 0));
    EXPECT_THAT(effect.morph_targets(), testing::ElementsAre("tall"));

    folder.write("big.json",
                 effect_text(R"({"bone": "arm"})",
                             R"("character": {"mesh": "two.motecharacter", "scale": 3})"));
    EXPECT_EQ(keep(context->load((folder / "big.json").string())).bones().at(1).rest[12], 3);
}

TEST_F(GamePoses, LocalParticlesGoWithABoneThatTeleports) {
    folder.write(
        "hat.json",
        effect_text(
            R"({"bone": "arm", "space": "local", "position": [0, 1, 0], "spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 9}})",
            R"("character": {"mesh": "two.motecharacter"})"));
    const InstanceRef instance = keep(context->load((folder / "hat.json").string())).play();
    context->update(0.1);
    pose_bone(instance, 1, glm::rotate(at(50, 0, 0), glm::half_pi<float>(), {1, 0, 0}), true);
    context->update(0.1);
    EXPECT_LT(distance_between(particles_of(instance).at(0).position, {50, 0, 1}), 1e-4);
    instance.play_own_clip();
    context->update(0.1);
    EXPECT_LT(distance_between(particles_of(instance).at(0).position, {1, 1, 0}), 1e-4);
}

TEST_F(GamePoses, ItsBonesMoveSmoothlyAtAnyFrameRateAndTeleportWithoutATrail) {
    for (const int frame_rate : {20, 60, 150}) {
        const InstanceRef instance = effect.play();
        for (int frame = 0; frame <= frame_rate; ++frame) {
            pose_bone(instance, 1,
                      at(0, 3.0F * static_cast<float>(frame) / static_cast<float>(frame_rate), 0));
            context->update(frame == 0 ? 0 : 1.0 / frame_rate);
        }
        pose_bone(instance, 1, at(50, 0, 0), true);
        context->update(0.1);
        const Particles trail = particles_of(instance);
        EXPECT_EQ(trail.size(), 30U) << frame_rate;
        for (const ParticleRecord& particle : trail) {
            EXPECT_LT(distance_between(particle.velocity, {0, 3, 0}), 2e-3) << frame_rate;
        }
        EXPECT_GT(surface_of(instance).max.x, 50.9);
    }
}

TEST_F(GamePoses, EachInstanceHasItsOwnAndCanReturnToTheClip) {
    const InstanceRef lifted = play_at(effect, at(10, 0, 0));
    const InstanceRef morphed = effect.play();
    const InstanceRef hidden = effect.play();
    pose_bone(lifted, 0, at(0, 5, 0));
    morphed.set_pose({.morph_weight_count = 1, .morph_weights = std::array{1.0F}.data()});
    pose_bone(hidden, 1, glm::scale(glm::mat4{1}, glm::vec3{0}));
    run(0.25);
    EXPECT_LT(distance_between(surface_of(lifted).centre(), {10.5, 5.5, 0}), 0.15)
        << "the arm follows its parent";
    EXPECT_NEAR(surface_of(morphed).max.y, 3, 0.15);
    EXPECT_LE(surface_of(hidden).max.x, 0);

    lifted.play_own_clip();
    run(0.25);
    EXPECT_NEAR(surface_of(lifted).max.z, 1, 0.02);
}

TEST_F(GamePoses, ABadPoseIsRefused) {
    const InstanceRef instance = effect.play();
    EXPECT_THROW(pose_bone(instance, 2, glm::mat4{1}), Error);
    EXPECT_THROW(pose_bone(instance, 1, glm::transpose(at(1, 2, 3))), Error);
    EXPECT_THROW(pose_bone(instance, 1, at(std::nanf(""), 0, 0)), Error);
    EXPECT_THROW(instance.set_pose({.bone_count = 1}), Error);
    EXPECT_THROW(instance.set_pose(
                     {.morph_weight_count = 2, .morph_weights = std::array{1.0F, 1.0F}.data()}),
                 Error);
}

} // namespace
} // namespace mote::test
