#include "support/scene.hpp"
#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numbers>

namespace mote::test {
namespace {

using P = const ParticleRecord&;

using std::numbers::pi;

/// Returns an emitter of one long-lived particle.
std::string thrown(std::string_view from, std::string_view velocity, std::string_view modules) {
    return fmt::format(R"({{"position": {}, "spawn": [{{"type": "burst", "count": 1}}],
        "initial": {{"lifetime": 100, "velocity": {}}}, "modules": [{}]}})",
                       from, velocity, modules);
}

TEST(Motion, GravityWithDragFollowsTheClosedFormAtAnyStrength) {
    const glm::dvec3 g{0, -9.8, 0};
    const glm::dvec3 v0{3, 12, -1};
    for (const double c : {0.01, 1.2, 20.0, 5000.0}) {
        // The emitter spawns continuously, so spawns within a step are checked too.
        Scene scene{fmt::format(R"({{"spawn": [{{"type": "rate", "rate": 173}}],
            "initial": {{"lifetime": 5, "velocity": [3, 12, -1]}},
            "modules": [{{"type": "gravity"}}, {{"type": "drag", "coefficient": {}}}]}})",
                                c)};
        const Particles particles = scene.play_to(2).particles();
        ASSERT_EQ(particles.size(), 346U);
        for (const ParticleRecord& p : particles) {
            const double t = 2 - (p.birth + 0.5) / 173;
            const double decay = std::exp(-c * t);
            EXPECT_NEAR(p.age, t, 1e-5);
            EXPECT_LT(distance_between(p.velocity, g / c + (v0 - g / c) * decay), 1e-4) << c;
            EXPECT_LT(distance_between(p.position, g * t / c + (v0 - g / c) * (1 - decay) / c),
                      1e-4)
                << c;
        }
    }
}

TEST(Motion, MidpointErrorFallsFourfoldWhenTheStepHalves) {
    // A circular orbit of radius 2 at 2 m/s needs a strength of v² r.
    const auto error_at = [](int step_rate) {
        Scene scene{thrown("[2, 0, 0]", "[0, 2, 0]", R"({"type": "attractor", "strength": 8})"),
                    fmt::format(R"("loop": false, "step_rate": {})", step_rate)};
        return distance_between(scene.play_to(3).particles().at(0).position,
                                {2 * std::cos(3), 2 * std::sin(3), 0});
    };
    const double coarse = error_at(20);
    EXPECT_LT(coarse, 0.01);
    EXPECT_NEAR(coarse / error_at(40), 4, 0.4);
}

TEST(Motion, AnAttractorIsFiniteAtItsCentre) {
    Scene scene{thrown("[0, 0, 0]", "[0, 0, 0]", R"({"type": "attractor", "strength": 8})"),
                no_loop};
    EXPECT_EQ(scene.play_to(0.5).particles().at(0).position, glm::vec3{0});
}

TEST(Motion, VortexRotatesAtARateThatFallsWithRadiusAndKeepsTheRadius) {
    for (const double radius : {0.5, 2.0}) {
        Scene scene{thrown(fmt::format("[{}, 0, 0]", radius), "[0, 1, 0]",
                           R"({"type": "vortex", "rate": 400, "tightness": 2})"),
                    no_loop};
        const ParticleRecord p = scene.play_to(1).particles().at(0);
        const double angle = 400 * pi / 180 / (radius * radius);
        EXPECT_LT(
            distance_between(p.position, {radius * std::cos(angle), 1, -radius * std::sin(angle)}),
            1e-3);
        EXPECT_NEAR(std::hypot(p.velocity.x, p.velocity.z), angle * radius, 0.01 * angle * radius);
    }
}

TEST(Motion, DragDoesNotSlowTheVortexThatCarriesAParticle) {
    Scene scene{thrown("[1, 0, 0]", "[0, 0, 0]",
                       R"({"type": "vortex", "rate": 90}, {"type": "drag", "coefficient": 30})"),
                no_loop};
    EXPECT_LT(distance_between(scene.play_to(1).particles().at(0).position, {0, 0, -1}), 1e-3);
}

TEST(Motion, CurlNoiseHasItsStatedStrengthAndNoDivergence) {
    // After one short step from rest, velocity is the field times the step. Moving the emitter
    // moves the same particles, which gives the field's derivatives.
    constexpr double step = 1e-3;
    constexpr double nudge = 4e-3;
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 4000}], "shape": {"type": "box", "size": 20},
                    "modules": [{"type": "curl_noise", "strength": 3, "evolution": 0}]})",
        R"("step_rate": 1000)"};
    const auto field_at = [&](const glm::dvec3& offset) {
        scene.effect.emitters[0].placement["position"] = Quantity::constant({offset, 0});
        scene.apply();
        scene.simulation().restart({});
        return scene.play_to(step).particles();
    };
    const double power =
        mean_of(field_at({}), [](auto& p) { return glm::dot(p.velocity, p.velocity); });
    EXPECT_NEAR(std::sqrt(power) / step, 3, 0.3);

    std::vector<double> divergence(4000);
    double all_terms = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const Particles ahead = field_at(glm::dmat3{nudge}[axis]);
        const Particles behind = field_at(glm::dmat3{-nudge}[axis]);
        for (std::size_t i = 0; i < divergence.size(); ++i) {
            const double term = ahead.at(i).velocity[axis] - behind.at(i).velocity[axis];
            divergence[i] += term;
            all_terms += std::abs(term);
        }
    }
    double left = 0;
    for (const double sum : divergence) {
        left += std::abs(sum);
    }
    EXPECT_LT(left, 0.005 * all_terms);
}

TEST(Motion, ModulesOfTheEffectActOnEveryEmitter) {
    const std::string resting = thrown("[0, 0, 0]", "[0, 0, 0]", "");
    Scene scene{resting + "," + resting,
                R"("modules": [{"type": "gravity", "acceleration": [2, 0, 0]}])"};
    const Particles all = scene.play_to(1).all_particles();
    ASSERT_EQ(all.size(), 2U);
    for (const ParticleRecord& p : all) {
        EXPECT_LT(distance_between(p.position, {1, 0, 0}), 1e-5);
    }
}

TEST(Collision, FrictionIsCoulombsAtAnyStepRate) {
    for (const int step_rate : {30, 240}) {
        Scene scene{thrown("[0, 1, 0]", "[3, -4, 0]",
                           R"({"type": "plane_collider", "bounce": 0.5, "friction": 0.25})"),
                    fmt::format(R"("loop": false, "step_rate": {})", step_rate)};
        const ParticleRecord p = scene.play_to(1).particles().at(0);
        EXPECT_LT(distance_between(p.velocity, {1.5, 2, 0}), 1e-5);
        EXPECT_LT(distance_between(p.position, {0.75 + 1.5 * 0.75, 1.5, 0}), 1e-4);
    }
}

TEST(Collision, HeightsShrinkByBounceSquaredAndThenTheParticleRests) {
    Scene scene{thrown("[0, 2, 0]", "[0, 0, 0]",
                       R"({"type": "gravity"}, {"type": "plane_collider", "bounce": 0.7})"),
                no_loop};
    const double fall = std::sqrt(2 * 2 / 9.8);
    const ParticleRecord p = scene.play_to(fall * 1.5).particles().at(0);
    EXPECT_NEAR(p.position.y + p.velocity.y * p.velocity.y / (2 * 9.8), 2 * 0.49, 1e-4);

    for (const double time : {5.0, 5.05}) {
        const ParticleRecord rested = scene.play_to(time).particles().at(0);
        EXPECT_EQ(rested.position.y, 0);
        EXPECT_EQ(rested.velocity.y, 0);
    }
}

TEST(Collision, AParticleRestsOnASlopeBelowTheFrictionAndSlidesOnOneAbove) {
    const auto travel = [](double friction) {
        Scene scene{thrown("[0, 0, 0]", "[0, 0, 0]",
                           fmt::format(R"({{"type": "gravity"}},
            {{"type": "plane_collider", "normal": [0.5, 1, 0], "friction": {}}})",
                                       friction)),
                    no_loop};
        return glm::length(scene.play_to(2).particles().at(0).position);
    };
    const double slope = std::atan(0.5);
    EXPECT_LT(travel(0.55), 1e-4);
    EXPECT_NEAR(travel(0.3), 0.5 * 9.8 * (std::sin(slope) - 0.3 * std::cos(slope)) * 4, 2e-3);
}

TEST(Collision, NoFastParticleEscapesACorner) {
    Scene scene{R"({"position": [1, 1, 0], "spawn": [{"type": "burst", "count": 2000}],
        "initial": {"lifetime": 9, "speed": 200, "spread": 180},
        "modules": [{"type": "gravity"}, {"type": "plane_collider", "bounce": 0.9},
                    {"type": "plane_collider", "normal": [1, 0, 0], "bounce": 0.9}]})"};
    for (const double time : {0.02, 0.05, 0.5}) {
        EXPECT_EQ(mean_of(scene.play_to(time).particles(),
                          [](auto& p) { return p.position.x >= 0 && p.position.y >= 0; }),
                  1);
    }
}

TEST(Collision, AParticleThatUsesItsSizeRestsOnItsRadius) {
    Scene scene{
        thrown("[0, 1, 0]", "[0, 0, 0]",
               R"({"type": "gravity"}, {"type": "plane_collider", "bounce": 0, "use_size": true})"),
        no_loop};
    EXPECT_NEAR(scene.play_to(2).particles().at(0).position.y, 0.05, 1e-6);
}

TEST(Motion, AVortexRotatesAboutItsOwnAxisAndRigidlyWithinItsCore) {
    Scene scene{thrown(
        "[3, 2.5, 0]", "[0, 0, 0]",
        R"({"type": "vortex", "position": [3, 2, 0], "axis": [0, 0, 5], "rate": 180, "core": 2})")};
    EXPECT_LT(distance_between(scene.play_to(1).only_particle().position, {2.5, 2, 0}), 1e-3);
}

TEST(Motion, ASpiralRotatesTheVelocityAboutItsAxis) {
    Scene scene{thrown("0", "[1, 2, 0]", R"({"type": "spiral", "axis": [3, 0, 0], "rate": 90})")};
    EXPECT_LT(distance_between(scene.play_to(1).only_particle().velocity, {1, 0, 2}), 1e-4);
}

TEST(Motion, ASpeedLimitRaisesASlowParticleToItsMinimum) {
    Scene scene{thrown("0", "[0.3, 0.4, 0]", R"({"type": "speed_limit", "least": 1.5})")};
    EXPECT_LT(distance_between(scene.play_to(1).only_particle().velocity, {0.9, 1.2, 0}), 1e-5);
}

TEST(Motion, AParticleArrivesAtItsTargetByTheGivenFractionOfItsLife) {
    Scene scene{thrown("0", "[0, 0, 0]", R"({"type": "arrive", "target": [4, 0, 2], "by": 0.02})")};
    EXPECT_LT(distance_between(scene.play_to(1).only_particle().position, {2, 0, 1}), 1e-4);
    EXPECT_EQ(scene.play_to(2).only_particle().position, (glm::vec3{4, 0, 2}));
}

TEST(Flows, APathCarriesAParticleAtItsSpeedOrOverItsLife) {
    constexpr const char* path =
        R"({{"type": "follow_path", "points": [[0, 0, 0], [0, 3, 4], [0, 6, 8]], {}}})";
    EXPECT_LT(distance_between(particle_after(1, fmt::format(path, R"("speed": 2.5, "pull": 0)"),
                                              "", R"("position": [1, 0, 0])")
                                   .position,
                               {1, 1.5, 2}),
              1e-3);
    EXPECT_LT(distance_between(particle_after(1, fmt::format(path, R"("pull": 2)"), "",
                                              R"("position": [1, 0, 0])")
                                   .position,
                               {std::exp(-2), 0.06, 0.08}),
              1e-3);
}

TEST(MotionModules, ASpiralRotatesVelocityAndKeepsSpeed) {
    const ParticleRecord p =
        particle_after(1, R"({"type": "spiral", "rate": 90})", R"("velocity": [2, 1, 0])");
    EXPECT_LT(distance_between(p.velocity, {0, 1, -2}), 1e-4);
    EXPECT_LT(distance_between(p.position, {4 / pi, 1, -4 / pi}), 1e-3);
}

TEST(MotionModules, JitterSpreadsVelocityAlikeAtAnyStepRate) {
    for (const int rate : {20, 120}) {
        Scene scene{
            R"({"spawn": [{"type": "burst", "count": 4000}], "initial": {"lifetime": 9}, "modules": [{"type": "jitter", "strength": [3, 0, 1]}]})",
            fmt::format(R"("step_rate": {})", rate)};
        const Particles particles = scene.play_to(2).particles();
        EXPECT_NEAR(mean_of(particles, [](P p) { return p.velocity.x * p.velocity.x; }), 18, 1.3);
        EXPECT_NEAR(mean_of(particles, [](P p) { return p.velocity.x * p.velocity.z; }), 0, 0.3);
        EXPECT_EQ(mean_of(particles, [](P p) { return std::abs(p.position.y); }), 0);
    }
}

TEST(MotionModules, ABlastGivesItsImpulseOnceHoweverBrief) {
    Scene scene{single_particle(
        R"({"type": "blast", "time": 0.505, "duration": 0.001, "impulse": 8, "radius": 4})",
        R"("mass": 2)", R"("position": [1, 0, 0])")};
    EXPECT_EQ(scene.play_to(0.5).only_particle().velocity.x, 0);
    EXPECT_NEAR(scene.play_to(1).only_particle().velocity.x, 3, 1e-4);
}

TEST(MotionModules, ASpeedLimitHoldsFromTheBirthOn) {
    const ParticleRecord p = particle_after(
        1, R"({"type": "speed_limit", "most": 2}, {"type": "gravity"})", R"("speed": -50)");
    EXPECT_NEAR(p.velocity.y, -2, 1e-5);
    EXPECT_NEAR(p.position.y, -2, 1e-3);
}

TEST(MotionModules, SpeedFollowsACurveThroughZero) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 2, "velocity": [1, 0, 0]},
        "modules": [{"type": "speed_over_life", "speed": {"curve": [[0, 4], [0.25, 0], [0.5, 0], [1, 6]]}}]})"};
    EXPECT_LT(distance_between(scene.play_to(0.25).only_particle().velocity, {2, 0, 0}), 1e-4);
    EXPECT_LT(distance_between(scene.play_to(0.75).only_particle().position, {1, 0, 0}), 1e-3);
    EXPECT_LT(distance_between(scene.play_to(1.5).only_particle().velocity, {3, 0, 0}), 1e-4);
}

TEST(MotionModules, AParticleSentToATargetArrivesAsItsLifeEndsWithoutOvershoot) {
    Scene scene{
        R"({"name": "sent", "spawn": [{"type": "burst", "count": 200}], "initial": {"lifetime": {"min": 0.5, "max": 1}, "speed": {"min": -20, "max": 90}},
        "modules": [{"type": "arrive", "target": [0, 3, 0]}],
        "children": [{"name": "mark", "spawn": [{"type": "on_death", "count": 1}], "initial": {"lifetime": 9}}]})"};
    for (int step = 1; step <= 60; ++step) {
        for (P p : scene.play_to(step / 60.0).particles()) {
            ASSERT_LE(p.position.y, 3.00001);
            ASSERT_TRUE(p.age > p.lifetime * 0.9 || p.position.y < 2.999) << "it is early";
        }
    }
    ASSERT_EQ(scene.slice("mark").alive, 200U);
    EXPECT_LT(mean_of(scene.particles("mark"),
                      [](P p) {
                          return distance_between(p.position, {0, 3, 0});
                      }),
              1e-6);
}

} // namespace
} // namespace mote::test
