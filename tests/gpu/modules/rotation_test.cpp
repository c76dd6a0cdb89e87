#include "support/particles.hpp"

#include <gtest/gtest.h>

#include <map>

namespace mote::test {
namespace {

TEST(StartRotation, TurnsAboutTheParticlesOwnAxesOnce) {
    Scene scene{single_particle(R"({"type": "start_rotation", "rotation": [90, 0, 0]})", "",
                                R"("rotation": [0, 90, 0])")};
    EXPECT_LT(
        distance_between(local_axis_of(scene.play_to(0.5).only_particle(), {0, 1, 0}), {1, 0, 0}),
        1e-5);
}

TEST(StartRotation, ARandomOneIsUniform) {
    const Particles all = Scene{particle_burst(20000, R"({"type": "point"})",
                                               R"({"type": "start_rotation", "randomize": true})")}
                              .play_to(0.1)
                              .particles();
    // Each component of a uniformly random direction is uniform from -1 to 1.
    for (const glm::dvec3 axis : {glm::dvec3{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}) {
        EXPECT_NEAR(mean_of(all, [&](const ParticleRecord& p) { return local_axis_of(p, axis).y; }),
                    0, 0.015);
        EXPECT_NEAR(
            mean_of(all, [&](const ParticleRecord& p) { return local_axis_of(p, axis).y > 0.5; }),
            0.25, 0.012);
    }
}

TEST(Tumble, TurnsAboutTheEffectsTheParticlesOrTheEmittersAxes) {
    // The emitter's X is the effect's Y. The particle starts with its X along the effect's -X, and
    // its Z along Z.
    for (const auto& [axes, z_axis] : {std::pair{"effect", glm::dvec3{0, -1, 0}},
                                       {"local", {0, 1, 0}},
                                       {"emitter", {1, 0, 0}}}) {
        Scene scene{single_particle(
            std::string{
                R"({"type": "start_rotation", "rotation": [0, 0, 90]}, {"type": "tumble", "rate": [180, 0, 0], "axes": ")"} +
                axes + "\"}",
            "", R"("rotation": [0, 0, 90])")};
        EXPECT_LT(
            distance_between(local_axis_of(scene.play_to(0.5).only_particle(), {0, 0, 1}), z_axis),
            1e-4)
            << axes;
    }
}

TEST(Orbit, SpiralsRoundTheEmittersOwnAxisAndStopsOnIt) {
    // The emitter's Y is the effect's Z, and the centre is 2 m to the particle's right.
    Scene scene{single_particle(
        R"({"type": "orbit", "rate": [0, 90, 0], "radial": -0.5, "offset": [2, 0, 0]})", "",
        R"("position": [5, 6, 7], "rotation": [90, 0, 0])")};
    EXPECT_LT(distance_between(scene.play_to(1).only_particle().position, {7, 4.5, 7}), 1e-4);
    EXPECT_LT(distance_between(scene.play_to(5).only_particle().position, {7, 6, 7}), 1e-4);
}

TEST(Orbit, FollowsAMovingEmitterInLocalSpace) {
    Scene scene{
        single_particle(R"({"type": "orbit", "offset": [-1, 0, 0]})", "",
                        R"x("space": "local", "position": {"expression": "[10 * time, 0, 0]"})x")};
    EXPECT_LT(distance_between(scene.play_to(0.5).only_particle().position, {4, 0, -1}), 1e-3);
}

Particles colored_at(std::string_view input) {
    return Scene{
        particle_burst(
            3000, R"({"type": "point"})", "",
            std::string{
                R"("color": {"gradient": [[0, [0, 0, 0, 1]], [0.1, [0.1, 0.1, 0.1, 1]], [1, [1, 1, 1, 1]]], "over": ")"}
                    .append(input) +
                "\"}")}
        .play_to(0.1)
        .particles();
}

TEST(RandomCurveInputs, APointOfAGradientIsOnItsLine) {
    const Particles all = colored_at("random");
    EXPECT_EQ(mean_of(all,
                      [](const ParticleRecord& p) {
                          return p.color.r == p.color.g && p.color.g == p.color.b;
                      }),
              1);
    EXPECT_NEAR(mean_of(all, [](const ParticleRecord& p) { return p.color.r < 0.3; }), 0.3, 0.03);
}

TEST(RandomCurveInputs, APaletteGivesEachKeyEqually) {
    std::map<float, int> counts;
    for (const ParticleRecord& particle : colored_at("palette")) {
        ++counts[particle.color.r];
    }
    EXPECT_EQ(counts.size(), 3U);
    for (const float key : {0.0F, 0.1F, 1.0F}) {
        EXPECT_NEAR(counts[key], 1000, 90) << key;
    }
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

} // namespace
} // namespace mote::test
