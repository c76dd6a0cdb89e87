#include "effect/model/settings.hpp"
#include "support/asset_files.hpp"
#include "support/statistics.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

using P = const ParticleRecord&;
constexpr std::array integrators{Integrator::Euler, Integrator::Midpoint, Integrator::Rk4,
                                 Integrator::Adaptive};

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

} // namespace
} // namespace mote::test
