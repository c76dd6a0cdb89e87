#include "support/scene.hpp"
#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

namespace mote::test {
namespace {

std::string spawning(std::string_view spawners) {
    return fmt::format(R"({{"spawn": [{}], "initial": {{"lifetime": 100}}}})", spawners);
}

TEST(Spawn, HalfAParticleASecondIsFiveInTenSeconds) {
    Scene scene{spawning(R"({"type": "rate", "rate": 0.5})"), R"("step_rate": 20)"};
    EXPECT_EQ(scene.play_to(10).slice().alive, 5U);
}

TEST(Spawn, BirthsAreSpreadEvenlyWithinAStep) {
    Scene scene{R"({"spawn": [{"type": "rate", "rate": 1000}], "initial": {"speed": 100}})"};
    const Particles line = scene.play_to(0.25).particles();
    ASSERT_EQ(line.size(), 250U);
    for (std::size_t i = 1; i < line.size(); ++i) {
        EXPECT_NEAR(line[i - 1].position.y - line[i].position.y, 0.1, 1e-4);
    }
}

TEST(Spawn, ABurstIsBornAtItsOwnMomentAndLivesExactlyItsLifetime) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "time": 0.7, "count": 3}, {"type": "burst", "time": 0.71, "count": 2}],
                    "initial": {"lifetime": 0.1}})"};
    EXPECT_EQ(scene.play_to(0.7).slice().alive, 0U);
    const Particles both = scene.play_to(0.75).particles();
    ASSERT_EQ(both.size(), 5U);
    EXPECT_NEAR(both.front().age, 0.05, 1e-7);
    EXPECT_NEAR(both.back().age, 0.04, 1e-6);
    EXPECT_EQ(scene.play_to(0.8).slice().alive, 2U);
}

TEST(Spawn, TheScheduleLoopsAtADurationThatIsNoWholeNumberOfSteps) {
    Scene scene{
        spawning(R"({"type": "burst", "count": 1}, {"type": "burst", "time": 0.2, "count": 1})"),
        R"("duration": 0.105)"};
    const Particles particles = scene.play_to(2).particles();
    ASSERT_EQ(particles.size(), 20U) << "a burst beyond the duration never comes";
    for (const ParticleRecord& p : particles) {
        EXPECT_NEAR(p.age, 2 - 0.105 * p.birth, 1e-5);
    }
}

TEST(Spawn, WithoutLoopBirthsEndAndParticlesCarryOn) {
    Scene scene{spawning(R"({"type": "rate", "rate": 1000})"),
                R"("duration": 0.105, "loop": false)"};
    EXPECT_EQ(scene.play_to(1).slice().alive, 105U);
}

TEST(Spawn, ARateCurveGivesItsIntegral) {
    Scene scene{spawning(R"({"type": "rate", "rate": {"curve": [[0, 0], [1, 1000]]}})"),
                R"("duration": 2, "loop": false)"};
    EXPECT_EQ(scene.play_to(1).slice().alive, 250U);
    EXPECT_EQ(scene.play_to(2).slice().alive, 1000U);
}

TEST(Spawn, ARandomRateIsResampledEachStep) {
    // As in Reeves's model, the mean is 100 per step and the variation is 20.
    Scene scene{
        R"({"spawn": [{"type": "rate", "rate": {"min": 4800, "max": 7200}}], "initial": {"lifetime": 0.05}})"};
    constexpr int steps = 600;
    double squares = 0;
    std::uint32_t born = 0;
    for (int step = 1; step <= steps; ++step) {
        const std::uint32_t births = scene.play_to(step / 60.0).slice().next_birth - born;
        EXPECT_TRUE(births >= 80 && births <= 120) << births;
        squares += std::pow(births - 100.0, 2);
        born += births;
    }
    EXPECT_NEAR(std::sqrt(squares / steps), 11.55, 0.7);
}

TEST(Shapes, ASphereIsFilledUniformlyAndFacesOutward) {
    const Particles ball =
        sample_spawns(R"("shape": {"type": "sphere", "radius": 2}, "initial": {"speed": 1})");
    EXPECT_TRUE(is_uniform(ball, [](auto& p) { return std::pow(glm::length(p.position) / 2, 3); }));
    EXPECT_TRUE(is_uniform(ball, [](auto& p) { return 0.5 + glm::normalize(p.position).y / 2; }));
    EXPECT_TRUE(is_uniform(ball, [](auto& p) { return azimuth_of(p.position); }));
    EXPECT_LT(
        mean_of(ball,
                [](auto& p) { return distance_between(p.velocity, glm::normalize(p.position)); }),
        1e-5);
}

TEST(Shapes, ADiscIsEvenAndFlat) {
    const Particles disc = sample_spawns(R"("shape": {"type": "disc", "radius": 3})");
    EXPECT_TRUE(is_uniform(disc, [](auto& p) { return glm::dot(p.position, p.position) / 9; }));
    EXPECT_TRUE(is_uniform(disc, [](auto& p) { return azimuth_of(p.position); }));
    EXPECT_EQ(mean_of(disc, [](auto& p) { return std::abs(p.position.y); }), 0);
}

TEST(Shapes, RectanglesAndBoxesAreEvenAlongEachSide) {
    const Particles flat = sample_spawns(R"("shape": {"type": "rectangle", "size": [2, 6]})");
    EXPECT_TRUE(is_uniform(flat, [](auto& p) { return 0.5 + p.position.x / 2; }));
    EXPECT_TRUE(is_uniform(flat, [](auto& p) { return 0.5 + p.position.z / 6; }));
    EXPECT_EQ(mean_of(flat, [](auto& p) { return std::abs(p.position.y); }), 0);

    const Particles box =
        sample_spawns(R"("shape": {"type": "box", "size": [1, 2, 3]}, "scale": [1, 1, 2])");
    for (const auto& [axis, side] : {std::pair{0, 1.0}, {1, 2.0}, {2, 6.0}}) {
        EXPECT_TRUE(is_uniform(
            box, [axis = axis, side = side](auto& p) { return 0.5 + p.position[axis] / side; }));
    }
    EXPECT_NEAR(mean_of(box, [](auto& p) { return p.position.x * p.position.y; }), 0, 0.005);
}

TEST(Initial, SpreadIsUniformOverTheConesSolidAngle) {
    const Particles cone = sample_spawns(R"("initial": {"speed": 1, "spread": 60})");
    EXPECT_TRUE(is_uniform(cone, [](auto& p) { return (1 - p.velocity.y) / 0.5; }));
    EXPECT_TRUE(is_uniform(cone, [](auto& p) { return azimuth_of(p.velocity); }));
}

TEST(Initial, RotationIsAboutXThenYThenZ) {
    // +Y goes to +Z, then to +X, and then back to +Y. +X stays, goes to -Z, and stays there.
    const Particles rotated = sample_spawns(
        R"("position": [5, 0, 0], "rotation": [90, 90, 90], "initial": {"speed": 2, "velocity": [1, 0, 0]})");
    EXPECT_LT(distance_between(rotated.at(0).velocity, {0, 2, -1}), 1e-5);
    EXPECT_LT(distance_between(rotated.at(0).position, {5, 0, 0}), 1e-3);
}

TEST(ValueSampling, SamplesFollowTheirDistributionsAndAreIndependent) {
    const Particles sampled =
        sample_spawns(R"("initial": {"size": {"min": 1, "max": 3}, "lifetime": {"min": 1, "max": 3},
        "mass": {"mean": 5, "deviation": 0.5}, "color": {"mean": [0, 1, 1, 1], "deviation": [1, 1, 1, 0]}})");
    EXPECT_TRUE(is_uniform(sampled, [](auto& p) { return (p.size - 1) / 2; }));
    EXPECT_TRUE(is_uniform(sampled, [](auto& p) {
        return 0.5 + std::erf((p.mass - 5) / 0.5 / std::numbers::sqrt2) / 0.9973 / 2;
    }));
    EXPECT_EQ(mean_of(sampled, [](auto& p) { return std::abs(p.mass - 5) <= 1.5F; }), 1);
    EXPECT_NEAR(mean_of(sampled, [](auto& p) { return p.color.r == 0; }), 0.5, 0.02)
        << "cut off at the hard range";
    EXPECT_NEAR(mean_of(sampled, [](auto& p) { return (p.size - 2) * (p.lifetime - 2); }), 0, 0.01);
    EXPECT_NEAR(mean_of(sampled, [](auto& p) { return (p.color.g > 1) == (p.color.b > 1); }), 0.5,
                0.02);
}

TEST(ValueSampling, CurvesRunOverTheScheduleInInitialAndOverLifeInModules) {
    Scene scene{R"({"spawn": [{"type": "rate", "rate": 50}],
        "initial": {"lifetime": 4, "size": {"mean": 2, "curve": [[0, 1], [1, 3]]}, "color": [2, 2, 2, 0.5]},
        "modules": [{"type": "size_over_life", "scale": {"curve": [[0, 0, 0, 0], [1, 1, 0, 0]]}},
                    {"type": "color_over_life", "color": {"gradient": [[0, [1, 0, 0, 1]], [1, [0, 0, 1, 0]]]}}]})",
                R"("duration": 2)"};
    const Particles particles = scene.play_to(3).particles();
    ASSERT_EQ(particles.size(), 150U);
    for (const ParticleRecord& p : particles) {
        const double life = p.age / 4.0;
        const double born = std::fmod(3.0 - p.age, 2) / 2;
        EXPECT_NEAR(p.size, 2 * (1 + 2 * born) * life * life * (3 - 2 * life), 1e-4);
        EXPECT_LT(distance_between(p.color, {2 * (1 - life), 0, 2 * life}), 1e-5);
        EXPECT_NEAR(p.color.a, 0.5 * (1 - life), 1e-5);
    }
}

TEST(Emission, EveryStepSpawnsItsCountInEachStep) {
    Scene scene{R"({"spawn": [{"type": "every_step", "count": 3}], "initial": {"lifetime": 9}})"};
    EXPECT_EQ(scene.play_to(0.5).particles().size(), 90U);
}

TEST(Emission, ByScreenAreaGoesAsTheSquareOfTheRadius) {
    Scene scene{
        R"({"spawn": [{"type": "screen_area", "rate": 100000, "radius": 3}], "initial": {"lifetime": 0.1}})",
        R"("camera": {"position": [0, 0, 10], "fov": 90})"};
    EXPECT_NEAR(scene.play_to(1).slice().next_birth, 9 * 100000 * std::numbers::pi / 400, 2);
}

TEST(Events, CollisionsAreFilteredByColliderSpeedAndProbability) {
    // Particle n hits the floor at (n + 1) / 100 m/s.
    const auto firings = [](std::string_view event, std::string_view floor = "") {
        Scene scene{fmt::format(
            R"x({{"position": [0, 0.001, 0], "spawn": [{{"type": "burst", "count": 200}}],
            "initial": {{"lifetime": 9, "speed": {{"expression": "(id + 1) / -100"}}}},
            "modules": [{{"type": "plane_collider"{}}}, {{"type": "event", "on": "collision"{}}}]}},
            {{"id": "heard", "spawn": [{{"type": "trigger", "count": 1}}], "capacity": 200, "initial": {{"lifetime": 9}}}})x",
            floor, event)};
        return static_cast<double>(scene.play_to(0.3).particles("heard").size());
    };
    EXPECT_EQ(firings(R"(, "least_speed": 1.205)"), 80);
    EXPECT_NEAR(firings(R"(, "least_speed": 0.405, "probability": 0.25)"), 40, 16);
    EXPECT_EQ(firings("", R"(, "raises_events": false)"), 0);
}

} // namespace
} // namespace mote::test
