#include "compiler/constants.hpp"
#include "effect/analysis/capacity.hpp"
#include "sim/readback/count_readback.hpp"
#include "support/gpu.hpp"
#include "support/scene.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace mote::test {
namespace {

/// Most particles die young and a few live long, which fragments the pages.
std::string fragmenting_emitter(std::string_view capacity) {
    return fmt::format(R"({{{} "spawn": [{{"type": "rate", "rate": 60000}}],
        "initial": {{"lifetime": {{"mean": 0.05, "deviation": 0.6}}, "speed": 3, "spread": 90}},
        "modules": [{{"type": "gravity"}}]}})",
                       capacity);
}

TEST(Pool, CompactionChangesNoParticleAndKeepsBirthOrder) {
    Scene spacious{fragmenting_emitter("")};
    std::uint32_t peak = 0;
    for (int step = 1; step <= 150; ++step) {
        peak = std::max(peak, spacious.play_to(step / 60.0).slice().alive);
    }
    // The capacity covers the peak and one step's spawns, many of which die at once.
    Scene tight{fragmenting_emitter(fmt::format(R"("capacity": {},)", peak + 1000))};
    const Particles particles = tight.play_to(2.5).particles();

    EXPECT_EQ(tight.slice().dropped, 0U);
    EXPECT_EQ(particles.size(), tight.slice().alive);
    EXPECT_TRUE(particles == spacious.particles());
    EXPECT_TRUE(std::ranges::is_sorted(particles, {}, &ParticleRecord::birth));
    EXPECT_LT(spacious.slice().used * page_size, 1.6 * peak)
        << "sparse pages are compacted even with room to spare";
}

TEST(Pool, BirthsAreDroppedOnlyWhenTheCapacityIsFull) {
    Scene scene{R"({"capacity": 20000, "spawn": [{"type": "rate", "rate": 300000}],
                    "initial": {"lifetime": {"min": 0.02, "max": 0.6}}})"};
    for (int step = 10; step < 70; ++step) {
        ASSERT_EQ(scene.play_to(step / 60.0).slice().alive, 20000U) << step;
    }
    EXPECT_EQ(scene.particles().size(), 20000U);
}

TEST(Pool, PagesAreRecycledWhenTheyEmpty) {
    Scene scene{R"({"spawn": [{"type": "rate", "rate": 30000}], "initial": {"lifetime": 0.1}})",
                R"("loop": false, "duration": 2)"};
    const PoolSlice running = scene.play_to(2).slice();
    EXPECT_EQ(running.alive, 3000U);
    EXPECT_EQ(running.dropped, 0U);
    constexpr int died_in_the_last_step = 500; // They are still drawn mid-step.
    EXPECT_LE(running.used, (3000 + died_in_the_last_step) / page_size + 2);
    EXPECT_EQ(scene.play_to(2.2).slice().used, 0U);
}

TEST(Pool, AutomaticCapacityNeverDropsASpawn) {
    std::mt19937 random{20};
    const auto between = [&](double minimum, double maximum) {
        return std::uniform_real_distribution{minimum, maximum}(random);
    };
    const auto emitter = [&](std::string_view events, double scale) {
        const double shortest = between(0.002, 0.3);
        return fmt::format(
            R"("spawn": [{{"type": "rate", "rate": {}}}, {{"type": "burst", "time": {}, "count": {:.0f}}}{}],
            "initial": {{"lifetime": {{"min": {}, "max": {}}}}})",
            between(0, 20 * scale), between(0, 0.1), between(0, scale), events, shortest,
            shortest + std::max(between(-0.2, 0.3), 0.0));
    };
    constexpr std::string_view events =
        R"(, {"type": "on_death", "count": 2}, {"type": "on_birth", "count": 1})";
    for (int trial = 0; trial < 12; ++trial) {
        const std::string hierarchy =
            fmt::format(R"({{{}, "children": [{{{}, "children": [{{{}}}]}}]}})", emitter("", 8),
                        emitter(events, 2), emitter(events, 2));
        Scene scene{hierarchy, fmt::format(R"("duration": {}, "step_rate": {:.0f})",
                                           between(0.05, 0.5), between(15, 70))};
        scene.play_to(1.5);
        for (const char* id : {"emitter", "emitter_2", "emitter_3"}) {
            EXPECT_GT(scene.slice(id).next_birth, 0U);
            EXPECT_EQ(scene.slice(id).dropped, 0U) << id << " in " << hierarchy;
        }
    }
}

TEST(Pool, ChildCapacityIsBoundedByTheParentsCapacity) {
    for (const char* modules : {"", R"({"type": "kill_far", "distance": 0.1})"}) {
        Scene scene{fmt::format(
            R"({{"capacity": 20, "spawn": [{{"type": "rate", "rate": 1e6}}], "initial": {{"lifetime": {{"min": 0.001, "max": 0.05}}, "speed": 9}},
            "modules": [{}], "children": [{{"name": "child", "initial": {{"lifetime": 0.2}},
            "spawn": [{{"type": "on_birth", "count": 1}}, {{"type": "on_death", "count": 1}}, {{"type": "every_step", "count": 1}}]}}]}})",
            modules)};
        scene.play_to(1);
        EXPECT_GT(scene.slice().dropped, 0U);
        EXPECT_EQ(scene.slice("child").dropped, 0U);
        EXPECT_LT(plan_capacities(scene.effect).at("child").capacity,
                  4 * scene.particles("child").size());
    }
}

TEST(Pool, AParentMayHaveMoreCapacityThanAStorageBlockCanIndex) {
    std::string spawners = R"({"type": "on_birth", "count": 1})";
    for (std::size_t more = 1; more < 16; ++more) {
        spawners += R"(, {"type": "on_birth", "count": 1})";
    }
    Scene scene{fmt::format(R"({{"capacity": 2200000, "spawn": [{{"type": "burst", "count": 3}}],
        "children": [{{"name": "child", "spawn": [{}]}}]}})",
                            spawners)};
    EXPECT_EQ(scene.play_to(0.05).particles("child").size(), 48U);
}

constexpr std::string_view sparkler = R"({"spawn": [{"type": "rate", "rate": 900}],
    "initial": {"lifetime": {"min": 0.1, "max": 0.5}, "speed": 2, "spread": 180},
    "children": [{"name": "child", "spawn": [{"type": "on_death", "count": 2}, {"type": "rate", "rate": 7}], "initial": {"lifetime": 0.2, "speed": 1, "spread": 180}}]})";

TEST(Instances, EachPlaysAsIfItWereAlone) {
    Scene shared{sparkler};
    Simulation& simulation = shared.simulation();
    std::vector<InstanceId> ids;
    for (std::uint32_t seed = 0; seed < 5; ++seed) {
        ids.push_back(simulation.add_instance(seed)); // The pools grow while the others play.
        simulation.advance(0.1);
    }
    simulation.remove_instance(ids[1]);
    ids[1] = simulation.add_instance(1);
    simulation.play_to(ids[1], 24);

    for (std::uint32_t seed = 0; seed < 5; ++seed) {
        Scene alone{sparkler, fmt::format(R"("seed": {})", seed)};
        const Particles expected = alone.play_to(0.5 - 0.1 * seed).all_particles();
        EXPECT_FALSE(expected.empty());
        EXPECT_TRUE(shared.all_particles(ids[seed]) == expected) << seed;
    }
}

TEST(Instances, AutomaticSeedsDifferWithinOneFrame) {
    Scene scene{sparkler};
    const InstanceId second = scene.simulation().add_instance();
    const InstanceId third = scene.simulation().add_instance();
    scene.simulation().advance(0.05);
    const auto first_velocity = [&](InstanceId id) {
        return scene.particles("", id).at(0).velocity;
    };
    EXPECT_NE(first_velocity({}), first_velocity(second));
    EXPECT_NE(first_velocity({}), first_velocity(third));
    EXPECT_NE(first_velocity(second), first_velocity(third));
}

TEST(CountReadback, ReportsCountsAndOverflowOnceTheGpuHasCaughtUp) {
    Scene scene{R"({"capacity": 30, "spawn": [{"type": "burst", "count": 50}]})"};
    CountReadback readback;
    readback.poll(scene.play_to(0.1).simulation(), {});
    gpu().finish();
    readback.poll(scene.simulation(), {});
    const ParticleCounts counts = readback.latest().at("emitter");
    EXPECT_EQ(counts.alive, 30U);
    EXPECT_EQ(counts.dropped, 20U);
    EXPECT_EQ(counts.capacity, 30U);
}

} // namespace
} // namespace mote::test
