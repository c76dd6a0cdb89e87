#include "support/asset_files.hpp"
#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

using P = const ParticleRecord&;

class Colliders : public testing::Test {
protected:
    Folder folder;

    Colliders() {
        folder.write("wall.obj", box_obj({-50, -0.005, -50}, {50, 0.005, 50}));
        folder.write("cube.obj", box_obj(glm::dvec3{-1}, glm::dvec3{1}));
        folder.write("trough.obj", "v -5 5 -50\nv -5 5 50\nv 0 0 50\nv 0 0 -50\nv 5 5 50\nv 5 5 "
                                   "-50\nf 1 2 3 4\nf 4 3 5 6\n");
        folder.write("ramp.tga", tga_file(2, {glm::ivec3{0}, glm::ivec3{255}}));
        folder.write("ridge.tga", tga_file(5, {glm::ivec3{0}, glm::ivec3{0}, glm::ivec3{255},
                                               glm::ivec3{0}, glm::ivec3{0}}));
    }

    /// Returns a scene of 2,000 particles that leave `position` in every direction.
    Scene spray(std::string_view modules, double speed, std::string_view position = "0") {
        return {
            folder,
            fmt::format(
                R"({{"position": {}, "spawn": [{{"type": "burst", "count": 2000}}], "modules": [{}],
            "initial": {{"lifetime": 99, "size": 0.2, "spread": 180, "speed": {}}}}})",
                position, modules, speed)};
    }
};

TEST_F(Colliders, NoneOf100000AtTwoHundredMetresASecondPassesAWallOneCentimetreThick) {
    for (const char* wall : {R"("box_collider", "size": [100, 0.01, 100])",
                             R"("mesh_collider", "mesh": "wall.obj")"}) {
        Scene scene{
            folder,
            fmt::format(
                R"({{"name": "shot", "position": [0, -4, 0], "spawn": [{{"type": "burst", "count": 100000}}], "shape": {{"type": "box", "size": 4}},
            "initial": {{"speed": 200, "spread": 70}}, "modules": [{{"type": "gravity"}}, {{"type": {}}}],
            "children": [{{"name": "splash", "capacity": 100000, "spawn": [{{"type": "on_collision", "count": 1}}]}}]}})",
                wall)};
        const Particles shots = scene.play_to(0.15).particles();
        ASSERT_EQ(shots.size(), 100000U);
        EXPECT_EQ(mean_of(shots, [](P p) { return p.position.y > -0.005; }), 0) << wall;
        const Particles splashes = scene.particles("splash");
        ASSERT_EQ(splashes.size(), 100000U);
        EXPECT_EQ(mean_of(splashes, [](P p) { return std::abs(p.position.y + 0.005) > 1e-3; }), 0)
            << wall;
    }
}

TEST_F(Colliders, EachReflectsAboutItsOwnNormal) {
    // Each collider has a face at 45° through (0, 1, 0), which deflects a fall along -X.
    for (
        const char* collider :
        {R"("sphere_collider", "position": [1, 0, 0], "radius": 1.41421356)",
         R"("capsule_collider", "position": [1, 0, 3], "rotation": [90, 0, 0], "radius": 1.41421356, "height": 8)",
         R"("box_collider", "position": [1, 0, 0], "rotation": [0, 0, 45], "size": 2.82842712)",
         R"("mesh_collider", "mesh": "cube.obj", "position": [1, 0, 0], "rotation": [0, 0, 45], "fit": 2.82842712)",
         R"("height_collider", "heights": "ramp.tga", "size": 2)"}) {
        Scene scene{folder, single_particle(fmt::format(R"({{"type": {}, "bounce": 1}})", collider),
                                            R"("speed": -130)", R"("position": [0, 4, 0])")};
        const ParticleRecord p = scene.play_to(0.1).only_particle();
        EXPECT_LT(distance_between(p.velocity, {-130, 0, 0}), 0.05) << collider;
        EXPECT_LT(distance_between(p.position, {-10, 1, 0}), 0.005) << collider;
    }
}

TEST_F(Colliders, ContainersKeepEveryParticleInAtAnySpeed) {
    const auto cube = [](glm::vec3 at) {
        return std::max({std::abs(at.x), std::abs(at.y), std::abs(at.z)});
    };
    const std::vector<std::pair<const char*, std::function<float(glm::vec3)>>> containers{
        {R"("sphere_collider", "container": true)", [](glm::vec3 at) { return glm::length(at); }},
        {R"("capsule_collider", "container": true, "radius": 1.1, "height": 2, "use_size": true)",
         [](glm::vec3 at) {
             return glm::length(at - glm::vec3{0, std::clamp(at.y, -1.0F, 1.0F), 0});
         }},
        {R"("box_collider", "container": true, "size": 2)", cube},
        {R"("mesh_collider", "mesh": "cube.obj")", cube}};
    for (const auto& [collider, extent] : containers) {
        for (const auto& [speed, bounce] : {std::pair{3.0, 0.0}, {40.0, 1.0}, {900.0, 0.3}}) {
            Scene scene =
                spray(fmt::format(R"({{"type": "gravity"}}, {{"type": {}, "bounce": {}}})",
                                  collider, bounce),
                      speed, "0.2");
            const Particles contained = scene.play_to(1.5).particles();
            ASSERT_EQ(contained.size(), 2000U);
            EXPECT_EQ(mean_of(contained,
                              [&, &extent = extent](P p) { return extent(p.position) > 1.00001; }),
                      0)
                << collider << speed;
            if (bounce == 1) {
                EXPECT_NEAR(mean_of(contained, [](P p) { return glm::length(p.velocity); }), speed,
                            0.2)
                    << collider;
            }
        }
    }
}

TEST_F(Colliders, NothingPassesThroughAThinRidgeOrEndsUnderTheGround) {
    Scene scene =
        spray(R"({"type": "height_collider", "heights": "ridge.tga", "size": [0.04, 50, 1]})", 200,
              "[-2, 1, 0]");
    EXPECT_EQ(mean_of(scene.play_to(0.1).particles(),
                      [](P p) { return p.position.x > 0 || p.position.y < -1e-5; }),
              0);
}

TEST_F(Colliders, SettledParticlesNeitherJitterNorSpinNorRaiseEvents) {
    for (const char* ground :
         {R"("plane_collider", "normal": [0.2, 1, 0.1])",
          R"("sphere_collider", "container": true, "radius": 4)",
          R"("box_collider", "position": [0, -2, 0], "size": [90, 1, 90], "rotation": [5, 0, 10])",
          R"("mesh_collider", "mesh": "trough.obj", "rotation": [0, 20, 0])",
          R"("height_collider", "size": [10, 0.5, 10])"}) {
        Scene scene{
            folder,
            fmt::format(
                R"({{"name": "grain", "position": [0, 2, 0], "spawn": [{{"type": "burst", "count": 300}}], "shape": {{"type": "sphere"}},
            "initial": {{"lifetime": 99, "speed": 1}}, "modules": [{{"type": "gravity"}}, {{"type": "spin"}}, {{"type": "tumble"}}, {{"type": {}, "bounce": 0.3, "friction": 0.9}}],
            "children": [{{"name": "dust", "spawn": [{{"type": "on_collision", "count": 1}}]}}]}})",
                ground),
            R"("loop": false)"};
        const Particles before = scene.play_to(6).particles();
        const std::uint32_t events = scene.slice("dust").next_birth;
        const Particles later = scene.play_to(6.5).particles();
        ASSERT_EQ(later.size(), 300U);
        for (std::size_t i = 0; i < later.size(); ++i) {
            ASSERT_LT(distance_between(before[i].position, later[i].position), 1e-5) << ground;
            ASSERT_LT(glm::length(later[i].velocity), 1e-3) << ground;
            ASSERT_EQ(before[i].angle, later[i].angle) << ground;
            ASSERT_EQ(before[i].orientation, later[i].orientation) << ground;
        }
        EXPECT_GE(events, 300U);
        EXPECT_EQ(scene.slice("dust").next_birth, events) << ground;
    }
}

TEST_F(Colliders, AParticleSlidesAlongACreaseWithoutLosingSpeed) {
    Scene scene{
        folder,
        single_particle(
            R"({"type": "gravity"}, {"type": "mesh_collider", "mesh": "trough.obj", "bounce": 0})",
            R"("velocity": [0, 0, 2])", R"("position": [0.3, 0.5, 0])")};
    EXPECT_LT(distance_between(scene.play_to(3).only_particle().position, {0, 0, 6}), 0.02);
}

TEST_F(Colliders, SlidingRoundABowlRaisesNoCollisions) {
    Scene scene{single_particle(
        R"({"type": "gravity"}, {"type": "sphere_collider", "container": true})",
        R"("velocity": [0, 0, 0.5])",
        R"("position": [0.9, -0.43, 0], "children": [{"name": "hit", "spawn": [{"type": "on_collision", "count": 1}]}])")};
    const std::uint32_t landing = scene.play_to(0.5).slice("hit").next_birth;
    EXPECT_EQ(scene.play_to(2).slice("hit").next_birth, landing);
    EXPECT_GT(glm::length(scene.only_particle().velocity) + scene.only_particle().position.y, -0.5)
        << "it is still swinging";
}

TEST_F(Colliders, AMovingColliderPushesNothingThroughAMeshOrAFloor) {
    for (const char* floor : {R"("plane_collider")", R"("mesh_collider", "mesh": "wall.obj")"}) {
        Scene scene = spray(fmt::format(R"({{"type": "gravity"}}, {{"type": {}, "friction": 1}},
            {{"type": "sphere_collider", "radius": 3, "position": {{"expression": "[time - 1, max(5 - 2 * time, 2), 0]"}}}})",
                                        floor),
                            2, "[0, 0.5, 0]");
        EXPECT_EQ(mean_of(scene.play_to(3).particles(), [](P p) { return p.position.y < -1e-6; }),
                  0)
            << floor;
    }
}

TEST_F(Colliders, AMovingColliderTransfersItsVelocityToSettledParticles) {
    for (const char* pusher :
         {R"("box_collider", "size": 2)", R"("mesh_collider", "mesh": "cube.obj")"}) {
        for (const auto& [speed, bounce] : {std::pair{2.0, 0.0}, {300.0, 1.0}}) {
            Scene scene{folder,
                        single_particle(fmt::format(
                            R"({{"type": "gravity"}}, {{"type": "plane_collider", "friction": {}}},
                {{"type": {}, "bounce": {}, "position": {{"over": "schedule", "curve": [[0, [-2, 0, 0]], [1, [{}, 0, 0]]]}}}})",
                            1 - bounce, pusher, bounce, 5 * speed - 2))};
            const ParticleRecord p = scene.play_to(2).only_particle();
            EXPECT_NEAR(p.position.x, (1 + bounce) * (2 * speed - 1), 0.002 * speed) << pusher;
            EXPECT_NEAR(p.velocity.x, (1 + bounce) * speed, 0.002 * speed) << pusher;
        }
    }
}

TEST_F(Colliders, AStuckParticleRotatesWithItsColliderAndFallsWhenItIsRemoved) {
    Scene scene{single_particle(
        R"({"type": "gravity"}, {"type": "sphere_collider", "on_hit": "stick", "rotation": {"expression": "[0, 0, max(time - 1, 0) * 90]"}})",
        "", R"("position": [0, 2, 0])")};
    EXPECT_LT(distance_between(scene.play_to(2).only_particle().position, {-1, 0, 0}), 1e-4);
    scene.effect.emitters[0].modules.pop_back();
    scene.apply();
    EXPECT_LT(scene.play_to(3).only_particle().position.y, -4);
}

TEST_F(Colliders, CanKillAtTheSurfaceAndApplyAFadingHitColour) {
    Scene scene{single_particle(
        R"({"type": "plane_collider", "on_hit": "die"})", R"("speed": -8)",
        R"("position": [0, 1, 0], "children": [{"name": "ghost", "spawn": [{"type": "on_death", "count": 1}]}])")};
    EXPECT_EQ(scene.play_to(0.5).slice().alive, 0U);
    EXPECT_NEAR(scene.only_particle("ghost").age, 0.375, 1e-5);
    EXPECT_NEAR(scene.only_particle("ghost").position.y, 0, 1e-6);

    Scene drop{
        single_particle(R"({"type": "plane_collider", "hit_color": [1, 1, 1, 1], "hit_fade": 2})",
                        R"("speed": -2, "color": [0, 0, 1, 1])", R"("position": [0, 1, 0])")};
    EXPECT_EQ(drop.play_to(0.4).only_particle().color.r, 0);
    EXPECT_NEAR(drop.play_to(1.5).only_particle().color.r, 0.5, 0.01);
    EXPECT_EQ(drop.play_to(3).only_particle().color, (glm::vec4{0, 0, 1, 1}));
}

TEST(Extinction, EachModuleKillsExactlyTheParticlesThatItDescribes) {
    const auto cloud = [](std::string_view module) {
        return sample_spawns(fmt::format(
            R"("shape": {{"type": "box", "size": 4}}, "initial": {{"size": {{"min": 0, "max": 1}}, "color": {{"min": [0, 0, 0, 0.5], "max": [0, 1, 0, 0.5]}}}}, "modules": [{}])",
            module));
    };
    const Particles all = cloud("");
    const std::vector<std::pair<const char*, std::function<bool(P)>>> cases{
        {R"({"type": "kill_far", "position": [1, 0, 0], "distance": 2})",
         [](P p) {
             return distance_between(p.position, {1, 0, 0}) > 2;
         }},
        {R"({"type": "kill_below", "position": [0, 1, 0], "normal": [1, 1, 0]})",
         [](P p) { return p.position.x + p.position.y < 1; }},
        {R"({"type": "kill_volume", "shape": "box", "size": [2, 9, 9], "outside": true})",
         [](P p) { return std::abs(p.position.x) > 1; }},
        {R"({"type": "kill_faint", "brightness": 0.1, "size": 0.3, "after": 0})",
         [](P p) { return p.color.g < 0.2 || p.size < 0.3; }}};
    for (const auto& [module, dies] : cases) {
        Particles expected = all;
        EXPECT_GT(std::erase_if(expected, dies), 1000U);
        EXPECT_TRUE(cloud(module) == expected) << module;
    }
}

TEST(Extinction, ChanceIsADecayThatDoesNotDependOnTheStepAndRaisesDeaths) {
    for (const int rate : {5, 60}) {
        Scene scene{
            R"({"spawn": [{"type": "burst", "count": 10000}], "initial": {"lifetime": 4}, "modules": [{"type": "kill_by_chance", "rate": 2}],
            "children": [{"name": "ghost", "spawn": [{"type": "on_death", "count": 1}], "initial": {"lifetime": 2}}]})",
            fmt::format(R"("step_rate": {})", rate)};
        EXPECT_NEAR(scene.play_to(1).slice().alive, 10000 * std::exp(-2), 120);
        EXPECT_EQ(scene.slice().alive + scene.slice("ghost").alive, 10000U);
    }
}

} // namespace
} // namespace mote::test
