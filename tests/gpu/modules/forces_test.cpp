#include "effect/model/settings.hpp"
#include "support/asset_files.hpp"
#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numbers>

namespace mote::test {
namespace {

using P = const ParticleRecord&;
using std::numbers::pi;
constexpr std::array integrators{Integrator::Euler, Integrator::Midpoint, Integrator::Rk4,
                                 Integrator::Adaptive};

ParticleRecord particle_after(double seconds, std::string_view modules,
                              std::string_view initial = "", std::string_view members = "") {
    return Scene{single_particle(modules, initial, members)}.play_to(seconds).only_particle();
}

Effect with_integrator(Integrator integrator, double step_rate, const std::string& emitter) {
    Effect effect = make_effect(emitter);
    effect.step_rate = step_rate;
    effect.emitters[0].integrator = integrator;
    return effect;
}

TEST(Integrators, ErrorsFallAtOrdersOneTwoAndFour) {
    // A damped spring: x'' = -25 x - x'. An attractor would take substeps, whatever the method.
    const std::string spring = single_particle(
        R"({"type": "gravity", "acceleration": {"expression": "-25 * position"}}, {"type": "drag"})",
        "", R"("position": [1, 0, 0])");
    const double w = std::sqrt(24.75);
    const glm::dvec2 exact =
        std::exp(-0.5) * glm::dvec2{std::cos(w) + 0.5 / w * std::sin(w), -5 / w * std::sin(w)};
    for (const auto& [integrator, order, rate] : {std::tuple{Integrator::Euler, 1, 200},
                                                  {Integrator::Midpoint, 2, 40},
                                                  {Integrator::Rk4, 4, 10}}) {
        const auto error = [&, integrator = integrator](double step_rate) {
            const ParticleRecord p =
                Scene{with_integrator(integrator, step_rate, spring)}.play_to(1).only_particle();
            return glm::distance({p.position.x, p.velocity.x / 5}, exact);
        };
        EXPECT_NEAR(std::log2(error(rate) / error(2 * rate)), order, 0.15);
    }
}

TEST(Integrators, AdaptiveHoldsAnEccentricOrbitsEnergyAHundredTimesBetterThanEuler) {
    // The orbit has an eccentricity of 0.84 and a period of 0.8 s.
    const std::string comet = single_particle(
        R"({"type": "gravity", "acceleration": {"expression": "-10 * position / length(position) ^ 3"}})",
        R"("velocity": [0, 1.265, 0])", R"("position": [1, 0, 0])");
    const auto drift = [&](Integrator integrator) {
        const ParticleRecord p =
            Scene{with_integrator(integrator, 60, comet)}.play_to(4).only_particle();
        const double energy = glm::dot(p.velocity, p.velocity) / 2 - 10 / glm::length(p.position);
        return std::abs(energy / (1.265 * 1.265 / 2 - 10) - 1);
    };
    EXPECT_LT(drift(Integrator::Adaptive), drift(Integrator::Euler) / 100);
    EXPECT_LT(drift(Integrator::Adaptive), 0.005);
    EXPECT_LT(drift(Integrator::Adaptive), drift(Integrator::Rk4) / 10);
}

TEST(Integrators, NoneLetsAnAttractorFlingParticlesFurtherThanTheyBegan) {
    for (const auto& [attractor, axes] :
         {std::pair{R"({"type": "attractor"})", glm::vec3{1}},
          {R"({"type": "attractor", "core": 0.001})", glm::vec3{1}},
          {R"({"type": "attractor", "strength": 1000})", glm::vec3{1}},
          {R"({"type": "line_attractor", "from": [0, -9, 0], "to": [0, 9, 0], "falloff": 2})",
           {1, 0, 1}}}) {
        for (const Integrator integrator : integrators) {
            Scene scene{with_integrator(
                integrator, 60,
                fmt::format(
                    R"({{"spawn": [{{"type": "burst", "count": 300}}], "shape": {{"type": "sphere"}},
                "initial": {{"lifetime": 100}}, "modules": [{}]}})",
                    attractor))};
            float furthest = 0;
            for (P p : scene.play_to(4.9).particles()) {
                furthest = std::max(furthest, glm::length(p.position * axes));
            }
            EXPECT_LT(furthest, 1.1) << attractor << name_of(integrator);
            EXPECT_GT(furthest, 0.7) << "nor may it drain them";
        }
    }
}

TEST(Forces, QuadraticDragBrakesAndFallsAsItShouldAtAnyStrengthUnderEveryIntegrator) {
    for (const Integrator integrator : integrators) {
        for (const double k : {1.0, 300.0, 1e8}) {
            const auto play = [&](double gravity, double speed) {
                const std::string modules = fmt::format(
                    R"({{"type": "quadratic_drag", "coefficient": {}}}, {{"type": "gravity", "acceleration": [0, {}, 0]}})",
                    2 * k, -gravity);
                return Scene{
                    with_integrator(
                        integrator, 60,
                        single_particle(modules, fmt::format(R"("mass": 2, "speed": {})", speed)))}
                    .play_to(2)
                    .only_particle()
                    .velocity.y;
            };
            EXPECT_NEAR(play(9.8, 0) / -std::sqrt(9.8 / k), 1, 1e-3) << k;
            EXPECT_NEAR(play(0, 10) / (10 / (1 + 20 * k)), 1, 0.05) << k;
        }
    }
}

TEST(Forces, MassCountsInPushAndWind) {
    EXPECT_LT(
        distance_between(
            particle_after(2, R"({"type": "push", "force": [6, 0, 0]})", R"("mass": 3)").position,
            {4, 0, 0}),
        1e-4);
    EXPECT_NEAR(
        particle_after(1, R"({"type": "wind", "velocity": [5, 0, 0], "coupling": 2, "gusts": 0})",
                       R"("mass": 4)")
            .velocity.x,
        5 * (1 - std::exp(-0.5)), 1e-4);
}

TEST(Forces, GustsVaryAboutTheMeanWithinTheirFraction) {
    const Particles dust = sample_spawns(
        R"("shape": {"type": "box", "size": 400}, "modules": [{"type": "wind", "velocity": [5, 0, 0], "coupling": 1e8, "gusts": 0.4}])");
    EXPECT_NEAR(mean_of(dust, [](P p) { return p.velocity.x; }), 5, 0.05);
    EXPECT_GT(mean_of(dust, [](P p) { return std::abs(p.velocity.x - 5); }), 0.4);
    EXPECT_EQ(mean_of(dust, [](P p) { return std::abs(p.velocity.x - 5) > 2; }), 0);
}

TEST(Forces, AttractorsFollowTheirFalloffAndReach) {
    for (
        P p : sample_spawns(
            R"("shape": {"type": "box", "size": 12}, "modules": [{"type": "attractor", "strength": 8, "falloff": 1.5, "reach": 4}])")) {
        const double r = glm::length(p.position);
        if (r > 0.2 && (r < 3 || r > 4)) {
            ASSERT_LT(distance_between(p.velocity * 1e4F, glm::dvec3{p.position} *
                                                              (r > 4 ? 0 : -8 / std::pow(r, 2.5))),
                      0.01);
        }
    }
    for (
        P p : sample_spawns(
            R"("shape": {"type": "box", "size": 12}, "modules": [{"type": "line_attractor", "to": [0, 4, 0], "strength": 8}])")) {
        const glm::vec3 inward = glm::vec3{0, std::clamp(p.position.y, 0.0F, 4.0F), 0} - p.position;
        if (glm::length(inward) > 0.2) {
            ASSERT_LT(distance_between(p.velocity * 1e4F, inward * 8.0F / glm::dot(inward, inward)),
                      0.01);
        }
    }
}

TEST(Forces, ABallFloatsAtTheDepthThatDisplacesItsMass) {
    // A cap of a quarter of the diameter is 5/32 of a ball.
    const std::string ball = fmt::format(R"("size": 1, "mass": {})", 1000 * pi / 6 * 5 / 32);
    EXPECT_NEAR(
        particle_after(
            4,
            R"({"type": "buoyancy", "level": 1}, {"type": "gravity"}, {"type": "drag", "coefficient": 9})",
            ball)
            .position.y,
        1.25, 1e-3);
}

TEST(Forces, EachOctaveOfTurbulenceAddsItsShareOfPower) {
    const auto power = [](int octaves) {
        return mean_of(
            sample_spawns(fmt::format(
                R"("shape": {{"type": "box", "size": 60}}, "modules": [{{"type": "curl_noise", "strength": 1e4, "octaves": {}, "roughness": 0.8}}])",
                octaves)),
            [](P p) { return glm::dot(p.velocity, p.velocity); });
    };
    EXPECT_NEAR(power(3) / power(1), 1 + 0.64 + 0.64 * 0.64, 0.08);
}

TEST(Forces, ForcesFlowsAndMotionsCanBeConfinedToAVolume) {
    for (
        P p : sample_spawns(
            R"("shape": {"type": "box", "size": 8}, "initial": {"velocity": [0, 0, 3]}, "modules": [
        {"type": "push", "force": [1e4, 0, 0], "volume": "box", "volume_size": [6, 2, 2], "volume_rotation": [0, 0, 90]},
        {"type": "current", "volume": "sphere", "volume_position": [1, 0, 0], "volume_size": 4, "volume_outside": true},
        {"type": "speed_limit", "most": 0, "volume": "cylinder", "volume_position": [-3, 0, 0], "volume_size": [2, 4, 2], "volume_fade": 1}])")) {
        const glm::vec3 at = glm::abs(p.position);
        const double box = std::max({at.x, at.y / 3, at.z}) - 1;
        const double ball = distance_between(p.position, {1, 0, 0}) - 2;
        const double fade =
            std::max(1 - std::max(std::hypot(p.position.x + 3, at.z), at.y / 2), 0.0F);
        if (std::min(std::abs(box), std::abs(ball)) > 1e-3) {
            ASSERT_LT(distance_between({p.velocity.x, p.velocity.y, 0}, {box<0, ball> 0, 0}), 1e-3);
            // The speed limit applies twice: at spawn and in the step.
            ASSERT_NEAR(p.velocity.z, 3 * std::pow(1 - fade * fade * (3 - 2 * fade), 2), 0.01);
        }
    }
}

TEST(Fields, AreConvertedToMotesAxesInterpolatedAndZeroOutsideTheirBox) {
    const Folder folder;
    const auto indices = [](glm::vec3 cell) { return cell; };
    folder.write("a.fga", fga_file({4, 5, 6}, "0,0,0,400,500,600", indices));
    folder.write("a.vf", vf_file({4, 6, 5}, indices));
    const auto check = [&](std::string_view module,
                           const std::function<glm::vec3(glm::vec3)>& expected) {
        for (
            P p : sample_spawns(
                fmt::format(
                    R"("position": [2, 3, 2.5], "shape": {{"type": "box", "size": 7}}, "initial": {{"mass": 2}}, "modules": [{}])",
                    module),
                folder.path())) {
            const glm::vec3 away =
                glm::abs(p.position - glm::vec3{2, 3, 2.5}) - glm::vec3{2, 3, 2.5};
            const float outside = std::max({away.x, away.y, away.z});
            if (outside < -0.51 || outside > 0.01) {
                ASSERT_LT(
                    distance_between(p.velocity, outside > 0 ? glm::vec3{0} : expected(p.position)),
                    2e-3)
                    << module;
            }
        }
    };
    check(R"({"type": "field_flow", "field": "a.fga"})", [](glm::vec3 at) { return at - 0.5F; });
    check(
        R"({"type": "field_force", "field": "a.vf", "strength": 2e4, "size": [4, 6, 5], "position": [2, 3, 2.5]})",
        [](glm::vec3 at) {
            return at - glm::vec3{3.5, 0.5, 0.5};
        });
}

TEST(Fields, TileAndMirror) {
    const Folder folder;
    folder.write("a.vf", vf_file({1, 2, 1}, [](glm::vec3 cell) {
                     return glm::vec3{0, 0, cell.y};
                 }));
    for (
        P p : sample_spawns(
            R"("shape": {"type": "box", "size": 5}, "modules": [{"type": "field_flow", "field": "a.vf", "tile": true, "mirror": "z"}])",
            folder.path())) {
        ASSERT_NEAR(p.velocity.z,
                    -2 * std::abs(p.position.y + 0.25 - std::round(p.position.y + 0.25)), 1e-4);
    }
}

TEST(Fields, InARigidRotationRk4KeepsTheRadiusAndEulerDoesNot) {
    const Folder folder;
    folder.write("turn.fga", fga_file({9, 9, 1}, "-450,-450,-100,450,450,100", [](glm::vec3 cell) {
                     return glm::vec3{cell.y - 4, 4 - cell.x, 0};
                 }));
    const auto position = [&](Integrator integrator) {
        return Scene{
            with_integrator(
                integrator, 30,
                single_particle(R"({"type": "field_flow", "field": "turn.fga", "speed": 2})", "",
                                R"("position": [2, 0, 0])")),
            DrawPath::Auto, folder.path()}
            .play_to(4)
            .only_particle()
            .position;
    };
    EXPECT_LT(distance_between(position(Integrator::Rk4), {2 * std::cos(8), 0, -2 * std::sin(8)}),
              1e-4);
    EXPECT_GT(glm::length(position(Integrator::Euler)), 2.5);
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

TEST(Rotation, SpinTumbleAndAlign) {
    const ParticleRecord p = particle_after(
        1, R"({"type": "spin", "angle": 10, "rate": 80}, {"type": "tumble", "rate": [0, 0, 90]})");
    EXPECT_NEAR(p.angle, 90, 1e-3);
    EXPECT_LT(glm::distance(p.orientation, glm::normalize(glm::vec4{0, 0, 1, 1})), 1e-4);
    EXPECT_LT(glm::distance(particle_after(1, R"({"type": "align"}, {"type": "push"})").orientation,
                            glm::normalize(glm::vec4{0, 0, -1, 1})),
              1e-4);
}

TEST(Rotation, AParticleBornAtTheEndOfAStepGetsItsStartAngleOnce) {
    Scene scene{make_effect(R"({"spawn": [{"type": "rate", "rate": 2}], "initial": {"lifetime": 9},
        "modules": [{"type": "spin", "angle": 10, "rate": 0}, {"type": "start_rotation", "angle": 5}]})")};
    const Particles particles = scene.play_to(2).particles();
    ASSERT_EQ(particles.size(), 4U);
    for (const ParticleRecord& p : particles) {
        EXPECT_NEAR(p.angle, 15, 1e-4);
    }
}

TEST(Appearance, FollowsSpeed) {
    for (
        P p : sample_spawns(
            R"("initial": {"speed": {"min": 0, "max": 8}, "size": 1}, "modules": [{"type": "size_by_speed", "slow": 2, "fast": 6},
        {"type": "color_by_speed", "fast": 8, "color": {"gradient": [[0, [0, 1, 0, 1]], [1, [1, 0, 0, 1]]]}}])")) {
        ASSERT_NEAR(p.size, 0.5 + std::clamp((p.velocity.y - 2) / 4, 0.0F, 1.0F), 1e-4);
        ASSERT_LT(distance_between(p.color, {p.velocity.y / 8, 1 - p.velocity.y / 8, 0}), 1e-4);
    }
}

TEST(Appearance, HueSaturationAndBrightnessShiftAndCycle) {
    constexpr const char* red = R"("color": [2, 0, 0, 1])";
    EXPECT_LT(distance_between(
                  particle_after(
                      1, R"({"type": "hsv", "hue": 120, "saturation": 0.5, "brightness": 2})", red)
                      .color,
                  {2, 4, 2}),
              1e-4);
    EXPECT_LT(distance_between(
                  particle_after(
                      2, R"({"type": "hsv", "cycle_by": "age", "brightness_cycle": 0.75})", red)
                      .color,
                  {0, 0.5, 0.5}),
              1e-4);
    EXPECT_LT(distance_between(particle_after(3, R"({"type": "hsv"})", red, R"("delay": 1)").color,
                               {1, 2, 0}),
              1e-3)
        << "it keeps the hue of its birth";
}

TEST(Integrators, AdaptiveErrorFallsWithATighterTolerance) {
    const auto error = [](double tolerance) {
        Effect effect = with_integrator(
            Integrator::Adaptive, 2,
            single_particle(
                R"({"type": "gravity", "acceleration": {"expression": "-25 * position"}}, {"type": "drag", "coefficient": 0})",
                "", R"("position": [1, 0, 0])"));
        effect.emitters[0].tolerance = tolerance;
        return std::abs(Scene{effect}.play_to(1).only_particle().position.x - std::cos(5));
    };
    EXPECT_GT(error(0.5), 1e-3);
    EXPECT_LT(error(1e-5), 5e-5);
}

/// Returns the acceleration of a particle at rest at `position`.
glm::dvec3 acceleration_at(std::string_view position, std::string_view force,
                           std::string_view initial = "") {
    Scene scene{single_particle(force, initial, fmt::format(R"("position": {})", position)),
                R"("step_rate": 10000)"};
    return 1e4 * glm::dvec3{scene.play_to(1e-4).only_particle().velocity};
}

TEST(Forces, APullFadesEvenlyWithinItsCoreAndEndsAtItsReach) {
    EXPECT_LT(
        distance_between(acceleration_at("[0.5, 0, 0]", R"({"type": "attractor", "core": 2})"),
                         {-10 / 4.0 * 0.25, 0, 0}),
        1e-4);
    constexpr std::string_view line = R"({"type": "line_attractor", "core": 2, "reach": 8})";
    EXPECT_LT(distance_between(acceleration_at("[0.5, 1, 0]", line), {-10 / 2.0 * 0.25, 0, 0}),
              1e-4);
    EXPECT_LT(distance_between(acceleration_at("[5, 1, 0]", line), {-2, 0, 0}), 1e-4);
    EXPECT_LT(distance_between(acceleration_at("[7, 1, 0]", line), {-10 / 7.0 / 2, 0, 0}), 1e-4);
    EXPECT_EQ(acceleration_at("[8.1, 1, 0]", line), glm::dvec3{0});
}

TEST(Forces, BuoyancyIsTheWeightOfTheFluidThatIsDisplaced) {
    EXPECT_NEAR(acceleration_at("0", R"({"type": "buoyancy", "density": 1.2, "gravity": 3.7})",
                                R"("size": 2, "mass": 5)")
                    .y,
                1.2 * (4 * pi / 3) * 3.7 / 5, 1e-4);
}

TEST(Forces, ABlastPushesAwayFromItsPosition) {
    EXPECT_LT(
        distance_between(
            particle_after(1, R"({"type": "blast", "position": [0, 0, -1], "duration": 0.001})")
                .velocity,
            {0, 0, 10 * (1 - 1 / 5.0)}),
        1e-4);
}

} // namespace
} // namespace mote::test
