#include "support/images.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <optional>

namespace mote::test {
namespace {

/// Returns a scene at ten steps per second, in which each particle is a square of four pixels.
Scene short_lived_squares(std::string_view spawn, double lifetime, std::string_view modules = "",
                          std::string_view blend = "additive") {
    return Scene{
        fmt::format(
            R"({{"spawn": [{}], "initial": {{"lifetime": {}, "size": 2, "velocity": [20, 0, 0]}}, "modules": [{}],
            "renderers": [{{"type": "billboard", "profile": "square", "motion_blur": 0, "blend": "{}"}}]}})",
            spawn, lifetime, modules, blend),
        std::string{pixel_per_metre_camera} + R"(, "step_rate": 10, "loop": false)"};
}

/// Returns how many frames of the first ten steps are not black.
int visible_frames(Scene& scene, int frames_a_step) {
    int lit = 0;
    for (int frame = 1; frame <= 10 * frames_a_step; ++frame) {
        scene.simulation().play_to({}, static_cast<double>(frame) / frames_a_step);
        lit += total_radiance(scene.render_hdr(test_image_size)).r > 0 ? 1 : 0;
    }
    return lit;
}

TEST(Lifetimes, ALifetimeOfNStepsIsVisibleForNStepsAtAnySpawnTime) {
    for (const double start : {0.0, 0.1, 0.13, 0.2}) {
        for (const int steps : {1, 2, 5}) {
            const std::string burst =
                fmt::format(R"({{"type": "burst", "count": 1, "time": {}}})", start);
            Scene drawn = short_lived_squares(burst, steps / 10.0);
            EXPECT_EQ(visible_frames(drawn, 1), steps) << "from " << start;

            Scene listed = short_lived_squares(burst, steps / 10.0);
            std::size_t alive_steps = 0;
            for (int step = 0; step < 10; ++step) {
                alive_steps += listed.play_to(step / 10.0).particles().size();
            }
            EXPECT_EQ(alive_steps, static_cast<std::size_t>(steps)) << "from " << start;
        }
    }
}

TEST(Lifetimes, BetweenStepsAParticleIsDrawnOnItsPathUntilItDies) {
    for (const char* blend : {"additive", "alpha", "cutout"}) {
        Scene scene =
            short_lived_squares(R"({"type": "burst", "count": 1, "time": 0.02})", 0.25, "", blend);
        scene.simulation().play_to({}, 2.2);
        const Image image = scene.render_hdr(test_image_size);
        EXPECT_NEAR(pixel(image, 3, 0).r + pixel(image, 4, 0).r, 2, 0.01) << blend;
        scene.simulation().play_to({}, 2.68);
        EXPECT_NEAR(total_radiance(scene.render_hdr(test_image_size)).r, 4, 0.01) << blend;
        scene.simulation().play_to({}, 2.72);
        EXPECT_EQ(total_radiance(scene.render_hdr(test_image_size)).r, 0) << blend;
    }
}

TEST(Lifetimes, AKilledParticleIsDrawnUntilItReachesTheKillPlane) {
    for (
        const char* killer :
        {R"({"type": "kill_below", "position": [5.1, 0, 0], "normal": [-1, 0, 0]})",
         R"({"type": "plane_collider", "position": [5.1, 0, 0], "normal": [-1, 0, 0], "on_hit": "die"})"}) {
        Scene scene = short_lived_squares(R"({"type": "burst", "count": 1})", 9, killer);
        EXPECT_EQ(visible_frames(scene, 8), 20) << "it dies after 2.55 steps";
    }
}

/// Returns the X at which a particle dies that flies from -50 m at 100 m per step. A child particle
/// marks the position.
std::optional<double> death_position(std::string_view killer, double height = 0) {
    Scene scene{fmt::format(
        R"({{"position": [-50, {}, 0], "spawn": [{{"type": "burst", "count": 1}}], "modules": [{}],
        "initial": {{"lifetime": 9, "velocity": [6000, 0, 0]}},
        "children": [{{"id": "mark", "spawn": [{{"type": "on_death", "count": 1}}]}}]}})",
        height, killer)};
    const Particles marks = scene.play_to(0.05).particles("mark");
    EXPECT_EQ(marks.size() + scene.particles().size(), 1U);
    return marks.empty() ? std::nullopt : std::optional{marks.front().position.x};
}

TEST(Extinction, AFastParticleDiesWhereItEntersAThinVolume) {
    for (const auto& [shape, entry] :
         {std::pair{"box", -0.05}, {"cylinder", -0.05}, {"sphere", -0.04}}) {
        const std::string volume =
            fmt::format(R"({{"type": "kill_volume", "shape": "{}", "size": [0.1, 2, 2]}})", shape);
        EXPECT_NEAR(death_position(volume, 0.6).value_or(99), entry, 1e-3) << shape;
        EXPECT_FALSE(death_position(volume, 1.01)) << shape;
    }
    EXPECT_NEAR(
        death_position(
            R"({"type": "kill_volume", "shape": "box", "size": [8, 0.2, 2], "position": [3, 0, 0], "rotation": [0, 0, 90]})")
            .value_or(99),
        2.9, 1e-3);
}

TEST(Extinction, AFastParticleDiesWhereItLeavesAVolumeOrCrossesAPlane) {
    for (const auto& [killer, exit] :
         {std::pair{R"({"type": "kill_volume", "size": 120, "outside": true})", 60},
          {R"({"type": "kill_far", "position": [-20, 0, 0], "distance": 45})", 25},
          {R"({"type": "kill_below", "position": [7, 0, 0], "normal": [-1, 1, 0]})", 7}}) {
        EXPECT_NEAR(death_position(killer).value_or(99), exit, 1e-2) << killer;
    }
}

TEST(Extinction, AThinVolumeThatMovesCatchesAParticleAtRest) {
    Scene scene{single_particle(
        R"({"type": "kill_volume", "shape": "box", "size": [0.01, 2, 2], "position": {"expression": "[600 * time - 25, 0, 0]"}})")};
    EXPECT_EQ(scene.play_to(2 / 60.0).particles().size(), 1U);
    EXPECT_EQ(scene.play_to(3 / 60.0).particles().size(), 0U);
}

TEST(Extinction, ATeleportingVolumeKillsNothingAlongTheJump) {
    for (const double moment : {0.103, 0.113}) {
        Scene scene{single_particle(fmt::format(
            R"({{"type": "kill_volume", "size": 1, "position": {{"expression": "[time < {} ? 0 - 6 : 6, 0, 0]"}}}})",
            moment))};
        EXPECT_EQ(scene.play_to(0.2).particles().size(), 1U) << moment;
    }
}

TEST(Extinction, AParticleThatBouncesOutOfAVolumeWithinAStepDiesWhereItEntered) {
    const std::string wall = R"({"type": "plane_collider", "normal": [-1, 0, 0], "bounce": 1.0},)";
    EXPECT_NEAR(
        death_position(wall + R"({"type": "kill_volume", "shape": "box", "size": [2, 9, 9]})")
            .value_or(99),
        -1, 1e-2);
    EXPECT_FALSE(death_position(
        wall +
        R"({"type": "kill_volume", "shape": "box", "size": [2, 9, 9], "position": [5, 0, 0]})"));
}

TEST(Lifetimes, AFadingParticleThatLivesOneStepIsVisible) {
    constexpr std::string_view burst = R"({"type": "burst", "time": 0.3, "count": 1})";
    Scene scene = short_lived_squares(
        burst, 0.1,
        R"({"type": "color_over_life", "color": {"gradient": [[0, [1, 1, 1, 1]], [1, [1, 1, 1, 0]]]}})");
    EXPECT_NEAR(total_radiance(scene.play_to(0.4).render_hdr(test_image_size)).r, 4 * 0.5, 0.05);
}

} // namespace
} // namespace mote::test
