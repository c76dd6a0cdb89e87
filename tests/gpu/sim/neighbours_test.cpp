#include "support/particles.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

/// These modules write the density to the particle's size, where a test can read it.
constexpr std::string_view density_as_size =
    R"({"type": "density", "radius": 1}, {"type": "size_over_life", "scale": {"expression": "density"}})";

TEST(Density, IsTheKernelsSumOverExactlyTheNeighboursAnywhereInSpace) {
    Scene scene{particle_burst(700, R"({"type": "box", "size": [7, 7, 7]})", density_as_size,
                               R"("size": 1, "mass": {"min": 1, "max": 3})")};
    for (const double centre : {0.0, -31.4, 20000.0}) {
        scene.effect.emitters[0].placement["position"] = Quantity::constant(centre);
        scene.apply();
        scene.simulation().restart({});
        const Particles all = scene.play_to(2.0 / 60).particles();
        for (const ParticleRecord& particle : all) {
            ASSERT_NEAR(particle.size, density_at(particle.position, all, 1), 2e-4) << centre;
        }
        EXPECT_EQ(scene.slice().overflowed_queries, 0U);
    }
    EXPECT_NEAR(
        Scene{single_particle(density_as_size, R"("size": 1)")}.play_to(0.1).only_particle().size,
        1.566681, 1e-5);
}

TEST(Density, CanQueryAnotherEmitterButNotAnotherInstance) {
    Scene scene{
        particle_burst(
            50, R"({"type": "sphere"})",
            R"({"type": "density", "radius": 1, "emitter": "others"}, {"type": "size_over_life", "scale": {"expression": "density"}})",
            R"("size": 1)") +
        ", " +
        particle_burst(90, R"({"type": "sphere", "radius": 2})", "", "", R"("id": "others")")};
    const InstanceId second = scene.simulation().add_instance();
    scene.simulation().advance(0.1);
    for (const InstanceId instance : {InstanceId{}, second}) {
        const Particles others = scene.particles("others", instance);
        for (const ParticleRecord& particle : scene.particles("", instance)) {
            ASSERT_NEAR(particle.size, density_at(particle.position, others, 1), 1e-4);
        }
    }
}

TEST(Density, SendsBirthsToTheGapsUntilThereAreNone) {
    Scene scene{
        R"({"spawn": [{"type": "rate", "rate": 60}], "shape": {"type": "disc", "radius": 2}, "initial": {"lifetime": 100},
                    "modules": [{"type": "density", "radius": 0.5, "births_below": 1}]})"};
    const Particles filled = scene.play_to(5).particles();
    // One particle alone gives 1 kg/m³ at 0.377 m.
    EXPECT_GT(min_distance_of(filled), 0.377);
    // Discs that are dropped at random until none fits cover about half of a plane.
    EXPECT_GT(static_cast<double>(filled.size()) * std::pow(0.377 / 4, 2), 0.45);
    EXPECT_LT(scene.play_to(7).particles().size(), filled.size() + 6);
    EXPECT_EQ(scene.slice().alive, scene.particles().size());
}

TEST(Density, KillsInDenseRegionsAndSparesIsolatedParticles) {
    Scene scene{particle_burst(
        120,
        shape_from_expression(
            "id < 100 ? [sin(id * 7), sin(id * 11), sin(id * 17)] * 0.4 : [id * 2, 0, 0]"),
        R"({"type": "density", "radius": 1}, {"type": "kill_crowded", "above": 10})")};
    const Particles left = scene.play_to(3).particles();
    EXPECT_EQ(std::ranges::count_if(left, [](auto& p) { return p.birth >= 100; }), 20);
    EXPECT_GT(left.size(), 25U);
    for (const ParticleRecord& particle : left) {
        EXPECT_LE(density_at(particle.position, left, 1), 10);
    }
}

TEST(Density, AnOlderEffectsParameterKeepsTheName) {
    EXPECT_EQ(
        Scene(single_particle(R"({"type": "size_over_life", "scale": {"expression": "density"}})",
                              R"("size": 1)"),
              R"("parameters": {"density": 7})")
            .play_to(0.1)
            .only_particle()
            .size,
        7);
}

TEST(Neighbours, OverflowingQueriesStayFiniteAndAreCounted) {
    for (const char* module : {R"({"type": "flock"})", R"({"type": "flock", "radius": 1e6})",
                               R"({"type": "oriented", "stiffness": 1e6})", R"({"type": "grains"})",
                               R"({"type": "liquid"})", R"({"type": "liquid", "spacing": 1000})"}) {
        Scene scene{particle_burst(1000, R"({"type": "point"})", module)};
        const Particles all = scene.play_to(0.1).particles();
        EXPECT_EQ(all.size(), 1000U) << module;
        EXPECT_LT(max_speed_of(all), 500) << module;
        EXPECT_GT(max_speed_of(all), 0) << module;
        EXPECT_GT(scene.slice().overflowed_queries, 0U) << module;
    }
}

TEST(Neighbours, AnOverflowingQueryEstimatesDensityFromASubset) {
    Scene scene{particle_burst(4000, R"({"type": "sphere", "radius": 0.7})", density_as_size,
                               R"("size": 1)")};
    const Particles all = scene.play_to(2.0 / 60).particles();
    EXPECT_GT(scene.slice().overflowed_queries, 0U);
    EXPECT_NEAR(all[0].size / density_at(all[0].position, all, 1), 1, 0.1);
}

TEST(Density, MoreTriesPlaceMoreSpawns) {
    const auto born = [](int tries) {
        return Scene{
            fmt::format(
                R"({{"spawn": [{{"type": "rate", "rate": 60}}], "shape": {{"type": "disc", "radius": 2}}, "initial": {{"lifetime": 99}},
                         "modules": [{{"type": "density", "radius": 0.5, "births_below": 1, "tries": {}}}]}})",
                tries)}
            .play_to(0.75)
            .particles()
            .size();
    };
    EXPECT_LT(born(1), 35U) << "of 45";
    EXPECT_GT(born(16), 40U);
}

TEST(Density, DenseParticlesDieAtTheKillRate) {
    Scene scene{particle_burst(
        2000, R"({"type": "box", "size": 6})",
        R"({"type": "density", "radius": 1}, {"type": "kill_crowded", "above": 1, "rate": 1.5})")};
    EXPECT_NEAR(static_cast<double>(scene.play_to(0.5).particles().size()), 2000 * std::exp(-0.75),
                70);
}

} // namespace
} // namespace mote::test
