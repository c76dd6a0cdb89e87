#include "support/crowds.hpp"

#include <fmt/core.h>
#include <glm/trigonometric.hpp>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

constexpr std::string_view any_heading = R"("speed": 2, "spread": 180)";

TEST(Flock, SteersByExactlyThoseThatBruteForceSees) {
    Scene scene{crowd(
        600, R"({"type": "box", "size": [6, 6, 6]})",
        R"({"type": "flock", "radius": 1.2, "field_of_view": 200, "separation": 5, "alignment": 3, "cohesion": 2,
                          "min_speed": 0, "max_speed": 100, "max_acceleration": 100})",
        any_heading)};
    const Particles before = scene.play_to(1.0 / 60).particles();
    const Particles after = scene.play_to(2.0 / 60).particles();
    for (const ParticleRecord& boid : before) {
        glm::vec3 desires{0};
        float seen = 0;
        for (const ParticleRecord& other : before) {
            const glm::vec3 offset = other.position - boid.position;
            const float away = glm::length(offset);
            if (&other != &boid && away < 1.2F &&
                glm::dot(offset / away, glm::normalize(boid.velocity)) >=
                    std::cos(glm::radians(100.0F))) {
                desires += -5 * (1 - away / 1.2F) / away * offset +
                           3.0F * (other.velocity - boid.velocity) + 2.0F * offset;
                ++seen;
            }
        }
        ASSERT_LT(apart((after[boid.birth].velocity - boid.velocity) * 60.0F,
                        desires / std::max(seen, 1.0F)),
                  1e-3);
    }
}

TEST(Flock, GrantsDesiresByPriorityOrCapsTheirSum) {
    const auto acceleration = [](std::string_view combine) {
        const auto toward = [](std::string_view way, double speed) {
            return fmt::format(R"(, {{"type": "seek", "position": {}, "speed": {}}})", way, speed);
        };
        return 60.0F *
               Scene{
                   lone(
                       fmt::format(
                           R"({{"type": "flock", "min_speed": 0, "max_acceleration": 1, "combine": "{}"}})",
                           combine) +
                       toward("[9, 0, 0]", 0.6) + toward("[0, 9, 0]", 0.8) +
                       toward("[0, 0, 9]", 0.5))}
                   .play_to(2.0 / 60)
                   .one()
                   .velocity;
    };
    EXPECT_LT(apart(acceleration("priority"), {0.6, 0.4, 0}), 1e-5);
    EXPECT_LT(apart(acceleration("weighted"), glm::normalize(glm::dvec3{0.6, 0.8, 0.5})), 1e-5);
}

TEST(Flock, ComesToOneHeadingWithinItsSpeeds) {
    Scene scene{
        crowd(400, R"({"type": "sphere", "radius": 1.5})", R"({"type": "flock"})", any_heading)};
    const auto order = [&](double seconds) {
        glm::dvec3 sum{0};
        for (const ParticleRecord& boid : scene.play_to(seconds).particles()) {
            sum += glm::dvec3{glm::normalize(boid.velocity)};
            EXPECT_NEAR(glm::length(boid.velocity), 2.5, 1.5 + 1e-5);
        }
        return glm::length(sum) / 400;
    };
    EXPECT_LT(order(1.0 / 60), 0.1);
    EXPECT_GT(order(6), 0.9);
}

TEST(Flock, NoBoidTouchesAnObstacleThatItLooksAheadFor) {
    const auto survivors = [](double weight) {
        Scene scene{crowd(
            300, R"({"type": "box", "size": [2, 4, 4]})",
            fmt::format(
                R"({{"type": "avoid", "weight": {}}}, {{"type": "flock", "radius": 1, "min_speed": 3, "max_acceleration": 30, "combine": "priority"}},
                              {{"type": "seek", "position": [40, 0, 0]}},
                              {{"type": "sphere_collider", "position": [8, 0, 0], "radius": 2, "on_hit": "die"}},
                              {{"type": "box_collider", "position": [18, 0, 0], "size": [2, 3, 3], "on_hit": "die"}})",
                weight),
            R"("velocity": [4, 0, 0])")};
        const Particles left = scene.play_to(9).particles();
        EXPECT_GT(mean_of(left, [](auto& p) { return p.position.x; }), 21);
        return left.size();
    };
    EXPECT_EQ(survivors(40), 300U);
    EXPECT_LT(survivors(0), 280U);
}

TEST(Flock, AWallBesideItsPathCausesNoTurn) {
    EXPECT_EQ(
        Scene{lone(R"({"type": "avoid"}, {"type": "plane_collider", "position": [0, -0.1, 0]})",
                   R"("velocity": [3, 0, 0])")}
            .play_to(1)
            .one()
            .velocity,
        (glm::vec3{3, 0, 0}));
}

TEST(Flock, FleesAPredatorThatChasesItAndStaysInBounds) {
    Scene scene{
        lone(R"({"type": "flee", "emitter": "hunter", "radius": 4, "weight": 8})") + ", " +
        lone(R"({"type": "seek", "emitter": "emitter", "radius": 5, "weight": 2, "speed": 3})", "",
             R"("id": "hunter", "position": [0, 0, 1])")};
    scene.play_to(2.0 / 60);
    EXPECT_LT(apart(scene.one().velocity * 60.0F, {0, 0, -6}), 1e-4);
    EXPECT_LT(apart(scene.one("hunter").velocity * 60.0F, {0, 0, -6}), 1e-4);

    // It swings out by its speed over the root of the weight.
    Scene penned{lone(R"({"type": "bounds", "region": "box", "size": [4, 4, 4], "weight": 16})",
                      R"("velocity": [2, 0, 0])")};
    EXPECT_NEAR(penned.play_to(1.4).one().position.x, 2.5, 0.02);
}

TEST(Flock, BanksAsItsTurnRequires) {
    // A circle of 10 m at 7 m/s.
    const ParticleRecord bird =
        Scene{
            lone(
                R"({"type": "attractor", "position": [10, 0, 0], "strength": 490}, {"type": "bank"})",
                R"("velocity": [0, 0, 7])")}
            .play_to(2)
            .one();
    const glm::dvec3 up = axis_of(bird, {0, 1, 0});
    EXPECT_NEAR(glm::length(glm::dvec2{up.x, up.z}) / up.y, 49 / (10 * 9.8), 0.01);
    EXPECT_GT(glm::dot(up, glm::dvec3{10, 0, 0} - glm::dvec3{bird.position}), 4);
    EXPECT_GT(glm::dot(axis_of(bird, {0, 0, 1}), glm::dvec3{bird.velocity} / 7.0), 0.99);
}

TEST(Herd, WalksUpASlopeToItsGoalAndStopsThere) {
    Scene scene{crowd(
        30, R"({"type": "disc", "radius": 3})",
        R"({"type": "flock", "radius": 1, "field_of_view": 360, "min_speed": 0}, {"type": "seek", "position": [12, 3.5, 0], "slow_within": 3, "weight": 2},
                         {"type": "walk"}, {"type": "plane_collider", "normal": [-1, 4, 0]})",
        "", R"("position": [0, 5, 0])")};
    for (const double seconds : {0.1, 2.0, 9.0}) {
        for (const ParticleRecord& walker : scene.play_to(seconds).particles()) {
            ASSERT_NEAR(walker.position.y, walker.position.x / 4 + 0.5, 1e-3);
        }
    }
    EXPECT_NEAR(mean_of(scene.particles(), [](auto& p) { return p.position.x; }), 12, 0.5);
    EXPECT_LT(glm::length(momentum_of(scene.particles())) / 30, 0.3);
}

} // namespace
} // namespace mote::test
