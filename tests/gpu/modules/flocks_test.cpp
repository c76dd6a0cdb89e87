#include "support/particles.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

constexpr std::string_view any_heading = R"("speed": 2, "spread": 180)";

TEST(Flock, SteeringMatchesABruteForceNeighbourQuery) {
    Scene scene{particle_burst(
        600, R"({"type": "box", "size": [6, 6, 6]})",
        R"({"type": "flock", "radius": 1.2, "field_of_view": 200, "separation": 5, "alignment": 3, "cohesion": 2.5,
                          "min_speed": 0, "max_speed": 100, "max_acceleration": 100})",
        any_heading)};
    const Particles before = scene.play_to(1.0 / 60).particles();
    const Particles after = scene.play_to(2.0 / 60).particles();
    for (const ParticleRecord& boid : before) {
        glm::vec3 steering{0};
        float neighbours = 0;
        for (const ParticleRecord& other : before) {
            const glm::vec3 offset = other.position - boid.position;
            const float distance = glm::length(offset);
            if (&other != &boid && distance < 1.2F &&
                glm::dot(offset / distance, glm::normalize(boid.velocity)) >=
                    std::cos(glm::radians(100.0F))) {
                steering += -5 * (1 - distance / 1.2F) / distance * offset +
                            3.0F * (other.velocity - boid.velocity) + 2.5F * offset;
                ++neighbours;
            }
        }
        ASSERT_LT(distance_between((after[boid.birth].velocity - boid.velocity) * 60.0F,
                                   steering / std::max(neighbours, 1.0F)),
                  1e-3);
    }
}

TEST(Flock, CombinesSteeringByPriorityOrClampsItsSum) {
    const auto acceleration = [](std::string_view combine) {
        const auto toward = [](std::string_view target, double speed) {
            return fmt::format(R"(, {{"type": "seek", "position": {}, "speed": {}}})", target,
                               speed);
        };
        return 60.0F *
               Scene{
                   single_particle(
                       fmt::format(
                           R"({{"type": "flock", "min_speed": 0, "max_acceleration": 1, "combine": "{}"}})",
                           combine) +
                       toward("[9, 0, 0]", 0.6) + toward("[0, 9, 0]", 0.8) +
                       toward("[0, 0, 9]", 0.5))}
                   .play_to(2.0 / 60)
                   .only_particle()
                   .velocity;
    };
    EXPECT_LT(distance_between(acceleration("priority"), {0.6, 0.4, 0}), 1e-5);
    EXPECT_LT(distance_between(acceleration("weighted"), glm::normalize(glm::dvec3{0.6, 0.8, 0.5})),
              1e-5);
}

TEST(Flock, ConvergesOnOneHeadingWithinItsSpeedLimits) {
    Scene scene{particle_burst(400, R"({"type": "sphere", "radius": 1.5})", R"({"type": "flock"})",
                               any_heading)};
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
        Scene scene{particle_burst(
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
        Scene{single_particle(
                  R"({"type": "avoid"}, {"type": "plane_collider", "position": [0, -0.1, 0]})",
                  R"("velocity": [3, 0, 0])")}
            .play_to(1)
            .only_particle()
            .velocity,
        (glm::vec3{3, 0, 0}));
}

TEST(Flock, FleesAPredatorThatChasesItAndStaysInBounds) {
    Scene scene{
        single_particle(R"({"type": "flee", "emitter": "hunter", "radius": 4, "weight": 8})") +
        ", " +
        single_particle(
            R"({"type": "seek", "emitter": "emitter", "radius": 5, "weight": 2, "speed": 3})", "",
            R"("id": "hunter", "position": [0, 0, 1])")};
    scene.play_to(2.0 / 60);
    EXPECT_LT(distance_between(scene.only_particle().velocity * 60.0F, {0, 0, -6}), 1e-4);
    EXPECT_LT(distance_between(scene.only_particle("hunter").velocity * 60.0F, {0, 0, -6}), 1e-4);

    // The particle overshoots the bounds by its speed over the square root of the weight.
    Scene bounded{
        single_particle(R"({"type": "bounds", "region": "box", "size": [4, 4, 4], "weight": 16})",
                        R"("velocity": [2, 0, 0])")};
    EXPECT_NEAR(bounded.play_to(1.4).only_particle().position.x, 2.5, 0.02);
}

TEST(Flock, BanksAsItsTurnRequires) {
    // The particle flies a circle of radius 10 m at 7 m/s.
    const ParticleRecord bird =
        Scene{
            single_particle(
                R"({"type": "attractor", "position": [10, 0, 0], "strength": 490}, {"type": "bank"})",
                R"("velocity": [0, 0, 7])")}
            .play_to(2)
            .only_particle();
    const glm::dvec3 up = local_axis_of(bird, {0, 1, 0});
    EXPECT_NEAR(glm::length(glm::dvec2{up.x, up.z}) / up.y, 49 / (10 * 9.8), 0.01);
    EXPECT_GT(glm::dot(up, glm::dvec3{10, 0, 0} - glm::dvec3{bird.position}), 4);
    EXPECT_GT(glm::dot(local_axis_of(bird, {0, 0, 1}), glm::dvec3{bird.velocity} / 7.0), 0.99);
}

TEST(Walking, WalksUpASlopeToItsGoalAndStopsThere) {
    Scene scene{particle_burst(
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

/// Returns a single particle's steering acceleration over one step.
glm::dvec3 steering_of(std::string_view modules, std::string_view initial = "") {
    Scene scene{single_particle(modules, initial)};
    const glm::vec3 before = scene.play_to(1.0 / 60).only_particle().velocity;
    return 60.0F * (scene.play_to(2.0 / 60).only_particle().velocity - before);
}

TEST(Flock, FleesFromAPositionAndReturnsToOffsetBounds) {
    EXPECT_LT(
        distance_between(steering_of(R"({"type": "flee", "position": [0, 1.5, 0]})"), {0, -20, 0}),
        1e-4);
    EXPECT_LT(
        distance_between(steering_of(R"({"type": "bounds", "position": [7, 0, 0]})"), {10, 0, 0}),
        1e-4);
}

TEST(Flock, AvoidsWhatIsWithinItsLookAheadAndClearanceAndIsNotGround) {
    const auto turns = [](std::string_view keys, std::string_view ball) {
        return steering_of(
                   fmt::format(
                       R"({{"type": "avoid"{}}}, {{"type": "sphere_collider", "position": {}}})",
                       keys, ball),
                   R"("velocity": [1, 0, 0])") != glm::dvec3{0};
    };
    EXPECT_FALSE(turns(R"(, "look_ahead": 2.5)", "[4, 0, 0]"));
    EXPECT_TRUE(turns(R"(, "look_ahead": 3)", "[4, 0, 0]"));
    EXPECT_FALSE(turns(R"(, "look_ahead": 9, "clearance": 0.4)", "[4, 0, 1.5]"));
    EXPECT_TRUE(turns(R"(, "look_ahead": 9, "clearance": 0.6)", "[4, 0, 1.5]"));
    // The particle would hit this sphere where the slope is 30°.
    EXPECT_FALSE(turns(R"(, "look_ahead": 9, "steepest": 32)", "[4, -1.0825, 0]"));
    EXPECT_TRUE(turns(R"(, "look_ahead": 9, "steepest": 28)", "[4, -1.0825, 0]"));
}

TEST(Flock, BanksByItsLeanAndFollowsItsVelocityByItsAgility) {
    const auto bird = [](std::string_view keys) {
        return Scene{
            single_particle(
                fmt::format(
                    R"({{"type": "attractor", "position": [10, 0, 0], "strength": 490}}, {{"type": "bank", {}}})",
                    keys),
                R"("velocity": [0, 0, 7])")}
            .play_to(3)
            .only_particle();
    };
    const glm::dvec3 up = local_axis_of(bird(R"("lean": 0.5)"), {0, 1, 0});
    EXPECT_NEAR(glm::length(glm::dvec2{up.x, up.z}) / up.y, 0.5 * 49 / (10 * 9.8), 0.01);
    // The velocity rotates at 0.7 rad/s, and the orientation lags by that rate over the agility.
    const ParticleRecord slow = bird(R"("agility": 3)");
    EXPECT_NEAR(
        glm::length(glm::cross(local_axis_of(slow, {0, 0, 1}), glm::dvec3{slow.velocity} / 7.0)),
        0.7 / 3, 0.01);
}

TEST(Walking, WalksAtItsHeightButNotOnWhatIsTooSteep) {
    const auto height = [](double steepest) {
        return Scene{
            single_particle(
                fmt::format(
                    R"({{"type": "walk", "height": 1.25, "steepest": {}}}, {{"type": "plane_collider", "normal": [1, 1, 0]}})",
                    steepest),
                "", R"("position": [0, 5, 0])")}
            .play_to(0.1)
            .only_particle()
            .position.y;
    };
    EXPECT_NEAR(height(46), 1.25, 1e-4);
    EXPECT_EQ(height(44), 5);
}

} // namespace
} // namespace mote::test
