#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numbers>

namespace mote::test {
namespace {

using P = const ParticleRecord&;

std::string trail(std::string_view spawner, std::string_view members) {
    return fmt::format(R"({{"spawn": [{}], "initial": {{"lifetime": 50}}, {}}})", spawner, members);
}

TEST(MovingEmitter, LeavesAnEvenTrailAtAnyFrameRate) {
    for (const double fps : {24.0, 60.0, 144.0}) {
        Scene scene{trail(R"({"type": "rate", "rate": 1000})",
                          R"("position": {"curve": [[0, [0, 0, 0]], [1, [500, 0, 0]]]})")};
        for (int frame = 0; frame < fps; ++frame) {
            scene.simulation().advance(1 / fps);
        }
        const Particles line = scene.particles();
        ASSERT_EQ(line.size(), 1000U);
        for (std::size_t i = 1; i < line.size(); ++i) {
            ASSERT_NEAR(line[i].position.x - line[i - 1].position.x, 0.1, 0.001);
        }
    }
}

TEST(MovingEmitter, LeavesNothingAlongAJumpOrWhereItsScheduleLoops) {
    // The emitter drifts along X at 1 m/s, and jumps 100 m along Z in the middle of a step.
    Scene scene{
        trail(
            R"({"type": "rate", "rate": 6000}, {"type": "distance", "per_metre": 100})",
            R"("inherit": {"velocity": 1}, "position": {"curve": [[0, [0, 0, 0]], [0.507, [0.507, 0, 0]], [0.507, [0.507, 0, 100]], [1, [1, 0, 100]]]})"),
        R"("duration": 1)"};
    const Particles all = scene.play_to(2).particles();
    EXPECT_NEAR(all.size(), 12200, 1);
    for (P p : all) {
        ASSERT_TRUE(p.position.z == 0 || p.position.z == 100) << p.position.z;
        ASSERT_LT(distance_between(p.velocity, {1, 0, 0}), 1e-3);
    }
}

TEST(MovingEmitter, SpawnsByDistanceAtAnySpeedAndNotAtRest) {
    for (const double seconds : {0.043, 0.31, 3.7}) {
        Scene scene{
            trail(R"({"type": "distance", "per_metre": 10})",
                  fmt::format(R"("position": {{"curve": [[0.1, [0, 0, 0]], [{}, [6, 8, 0]]]}})",
                              0.1 + seconds / 5))};
        EXPECT_EQ(scene.play_to(0.5).slice().alive, 0U);
        EXPECT_EQ(scene.play_to(4.9).slice().alive, 100U) << seconds;
    }
    Scene child{single_particle(
        "", R"("speed": 5)",
        R"("children": [{"name": "trail", "spawn": [{"type": "distance"}], "initial": {"lifetime": 9}}])")};
    EXPECT_EQ(child.play_to(2).slice("trail").alive, 100U);
}

TEST(MovingEmitter, FollowsAPathEvenlyAndCanFaceAlongIt) {
    Scene scene{
        R"({"spawn": [{"type": "rate"}], "initial": {"lifetime": 9, "speed": 1}, "inherit": {"velocity": -0.5},
        "path": [[0, 0, 0], [0, 0, 1], [0, 0, 10]], "face_path": true})"};
    for (P p : scene.play_to(4).particles()) {
        ASSERT_LT(distance_between(p.position, {0, 0, 2 * (4 - p.age)}), 0.01);
        ASSERT_LT(glm::length(p.velocity), 2e-3) << "launch and inheritance cancel";
    }
}

TEST(MovingEmitter, ThrowsParticlesOffItsRimAsItSpins) {
    Scene scene{
        R"({"spawn": [{"type": "rate"}], "shape": {"type": "ring", "radius": 2}, "inherit": {"velocity": 1}, "rotation": {"expression": "[0, degrees(3 * time), 0]"}})"};
    for (P p : scene.play_to(0.5).particles()) {
        ASSERT_LT(distance_between(glm::cross(p.position, p.velocity), {0, 12, 0}), 0.1);
    }
}

TEST(MovingEmitter, MovesAndRotatesItsLocalSpaceParticles) {
    Scene scene{single_particle(
        "", R"("velocity": [1, 0, 0])",
        R"("space": "local", "rotation": {"curve": [[0, [0, 0, 0]], [0.4, [0, 0, 90]]]},
        "position": {"curve": [[0, [0, 0, 0]], [0.5, [0, 0, 5]], [0.5, [50, 0, 5]]]})")};
    EXPECT_LT(distance_between(scene.play_to(2).only_particle().position, {0, 2, 4}), 0.02);
    EXPECT_LT(distance_between(scene.play_to(2.5).only_particle().position, {50, 2.5, 5}), 0.02);
    EXPECT_LT(distance_between(scene.only_particle().velocity, {0, 1, 0}), 1e-3)
        << "a jump has no speed";
}

TEST(MovingEmitter, LocalChildrenStayWithTheirOwnParentsAcrossPagesAndInstances) {
    Scene scene{
        R"({"name": "parent", "spawn": [{"type": "burst", "count": 1500}], "initial": {"lifetime": {"min": 0.1, "max": 1.5}, "speed": 9, "spread": 180}, "modules": [{"type": "gravity"}],
        "children": [{"name": "halo", "space": "local", "position": [1, 0, 0], "spawn": [{"type": "on_birth", "count": 1}], "initial": {"lifetime": 9}}]})"};
    const InstanceId second = scene.simulation().add_instance();
    scene.simulation().advance(1);
    for (const InstanceId instance : {InstanceId{}, second}) {
        const Particles halos = scene.particles("halo", instance);
        const Particles parents = scene.particles("parent", instance);
        ASSERT_GT(parents.size(), 400U);
        for (P parent : parents) {
            ASSERT_LT(
                distance_between(halos.at(parent.birth).position - parent.position, {1, 0, 0}),
                1e-3);
        }
    }
}

TEST(Emission, AUniformRateHasTheMeanAndDeviationOfReevesModel) {
    Scene scene{
        R"({"spawn": [{"type": "rate", "rate": {"min": 4800, "max": 7200}}], "initial": {"lifetime": 0.02}})"};
    double squares = 0;
    std::uint32_t before = 0;
    for (int step = 1; step <= 600; ++step) {
        const double births = scene.play_to(step / 60.0).slice().next_birth - before;
        before += static_cast<std::uint32_t>(births);
        ASSERT_NEAR(births, 100, 20);
        squares += (births - 100) * (births - 100);
    }
    EXPECT_NEAR(std::sqrt(squares / 600), 11.55, 0.7);
}

TEST(Emission, BurstsRepeatOnTimeEvenSeveralToAStep) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "time": 0.1, "count": 2, "cycles": 9, "interval": 0.25}], "initial": {"lifetime": 9}})",
        R"("duration": 1.01)"};
    const Particles all = scene.play_to(2).particles();
    ASSERT_EQ(all.size(), 16U);
    for (int i = 0; P p : all) {
        const std::div_t burst = std::div(i++ / 2, 4);
        EXPECT_NEAR(2 - p.age, 0.1 + 1.01 * burst.quot + 0.25 * burst.rem, 1e-4);
    }
    scene.effect.emitters[0].spawn[0]["interval"] = Quantity::constant(0.003);
    EXPECT_EQ(Scene{scene.effect}.play_to(1).slice().alive, 18U);
}

TEST(Emission, AOneShotBurstOutlastsTheLoopAndNeedsNoMoreCapacity) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 3, "once": true}], "initial": {"lifetime": 1e6}})",
        R"("duration": 0.105)"};
    EXPECT_EQ(scene.play_to(1).slice().next_birth, 3U);
    EXPECT_EQ(scene.simulation().emitters()[0].capacity(), 3U);
}

TEST(Emission, ADelayShiftsTheScheduleOnceAndAChildsByItsParentsAge) {
    Scene scene{
        R"({"name": "late", "delay": 2.5, "spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 9, "speed": 1},
        "children": [{"name": "later", "delay": 1.25, "spawn": [{"type": "on_birth", "count": 1}], "initial": {"lifetime": 9}}]})",
        R"("duration": 1)"};
    EXPECT_EQ(scene.play_to(2.5).slice().alive, 0U);
    EXPECT_EQ(scene.play_to(4).slice().alive, 2U);
    EXPECT_NEAR(scene.particles()[1].age, 0.5, 1e-5);
    EXPECT_NEAR(scene.only_particle("later").age, 0.25, 1e-5);
    EXPECT_NEAR(scene.only_particle("later").position.y, 1.25, 1e-4);
}

TEST(Emission, TwiceTheCamerasDistanceGivesAQuarterOfTheBirths) {
    const auto births = [](std::string_view camera) {
        return Scene{
            R"({"spawn": [{"type": "screen_area", "rate": 100000}], "initial": {"lifetime": 0.1}})",
            camera}
            .play_to(1)
            .slice()
            .next_birth;
    };
    const double near = births(R"("camera": {"position": [0, 0, 10], "fov": 90})");
    EXPECT_NEAR(near, 100000 * std::numbers::pi / 400, 1);
    EXPECT_NEAR(births(R"("camera": {"position": [0, 20, 0], "fov": 90})"), near / 4, 1);
}

TEST(Prewarm, EqualsPlayingAndRunsInSlices) {
    Effect effect = make_effect(
        R"({"spawn": [{"type": "rate"}], "initial": {"speed": 3, "spread": 40}, "modules": [{"type": "curl_noise"}],
        "children": [{"spawn": [{"type": "on_death"}]}]})");
    const Particles played = Scene{effect}.play_to(2).all_particles();
    effect.prewarm = 2;
    Scene scene{effect};
    Simulation& simulation = scene.simulation();
    int slices = 0;
    for (; simulation.instance({}).is_prewarming(); ++slices) {
        simulation.advance(100);
    }
    EXPECT_EQ(slices, 120 / simulation.prewarm_steps_per_update);
    EXPECT_TRUE(scene.all_particles() == played);
}

} // namespace
} // namespace mote::test
