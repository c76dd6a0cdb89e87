#include "support/scene.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>

namespace mote::test {
namespace {

TEST(FarFromTheOrigin, ASlowParticleStillDrifts) {
    for (const auto& [modules, initial, members] :
         {std::tuple{"", R"("velocity": [0.02, 0, 0])", ""},
          {"", R"("velocity": [0.02, 0, 0])", R"(, "space": "local")"},
          {"", R"("velocity": [0.02, 0, 0])", R"(, "integrator": "rk4")"},
          {R"({"type": "current", "velocity": [0.02, 0, 0]})", "", ""},
          {R"({"type": "grains"})", R"("velocity": [0.02, 0, 0])", ""}}) {
        for (const double start : {0.0, 1000.0, -10000.0}) {
            Scene scene{single_particle(modules, initial,
                                        fmt::format(R"("position": [{}, 0, 0]{})", start, members)),
                        no_loop};
            // A float's precision is a millimetre at 10 km.
            EXPECT_NEAR(scene.play_to(3).only_particle().position.x - start, 0.06, 0.003)
                << start << modules << members;
        }
    }
}

TEST(Division, IsExactAtMultiplesWhateverTheDriversQuotient) {
    // Mesa divides exactly, so this module perturbs the quotient by up to 3 ULP, as a GPU may.
    const Folder folder;
    folder.write("divide.glsl",
                 R"(/* {"id": "divide", "stage": "shape", "description": "Counts faults.",
"parameters": [{"name": "most", "type": "number", "default": 1, "range": [0, 1000], "description": "Quotient."}]} */
// The expression in `most` brings these in.
float corrected_quotient(float a, float b, float estimate);
float corrected_remainder(float a, float b, float estimate);
Outlet apply(Parameters self) {
    vec3 faults = vec3(0.0);
    uvec4 draws = uvec4(random4(self.random, 0u) * vec4(2.0 * self.most, 400.0, 7.0, 2.0));
    float times = float(draws.x) - self.most;
    float b = float(draws.y + 2u) * (draws.w == 0u ? 1.0 : -0.25);
    for (int rest = 0; rest < 2; ++rest) {
        float left = float(rest) * 0.5 * b;
        float a = times * b + left;
        float estimate = a == 0.0 ? 0.0 : intBitsToFloat(floatBitsToInt(a / b) + int(draws.z) - 3);
        faults += vec3(floor(corrected_quotient(a, b, estimate)) != times, corrected_remainder(a, b, estimate) != left, floor(estimate) != times);
    }
    return outlet(faults, UP);
})");
    Scene scene{
        folder,
        R"x({"spawn": [{"type": "burst", "count": 20000}], "shape": {"type": "divide", "most": {"expression": "1000 + 0 * random()"}}})x",
        R"("module_files": ["divide.glsl"])"};
    const Particles trials = scene.play_to(0.02).particles();
    EXPECT_EQ(mean_of(trials, [](auto& p) { return p.position.x + p.position.y; }), 0);
    EXPECT_GT(mean_of(trials, [](auto& p) { return p.position.z; }), 0.3) << "if it is not mended";
}

TEST(Division, PutsEachBirthInItsOwnRowAndColumn) {
    Scene scene{R"x({"spawn": [{"type": "burst", "count": 5000}], "initial": {
        "velocity": {"expression": "[id % 7, floor(id / 7), (id + 0 * random()) % 49]"},
        "color": {"expression": "floor([random() * 0 + 6, 9, 49] / [3, 3, 49]) + [6, 9, 49] % [3, 3, 7]"}}})x"};
    for (const ParticleRecord& p : scene.play_to(0.02).particles()) {
        ASSERT_EQ(p.velocity, glm::vec3(p.birth % 7, p.birth / 7, p.birth % 49));
        ASSERT_EQ(p.color, glm::vec4(2, 3, 1, 1));
    }
}

constexpr int week = 7 * 24 * 3600;

/// Sets the effect's clock to `start`, and returns its particles ten seconds later.
Particles ten_seconds_from(int start, std::string_view emitter) {
    Scene scene{emitter};
    Checkpoint checkpoint = scene.simulation().save();
    Instance& instance = checkpoint.instances.front().value();
    instance.tick = 60 * static_cast<std::uint64_t>(start);
    instance.clock.playhead = static_cast<double>(instance.tick);
    scene.simulation().restore(checkpoint);
    return scene.play_to(start + 10).all_particles();
}

TEST(AfterAWeek, BirthsStillFollowAPathOfTime) {
    const Particles path = ten_seconds_from(
        week,
        R"x({"position": {"expression": "[sin(6 * time), fract(time / 4), (0.3 * time) % 1.5]"},
        "spawn": [{"type": "rate", "rate": 60}], "initial": {"lifetime": 20}})x");
    ASSERT_EQ(path.size(), 600U);
    for (const ParticleRecord& p : path) {
        const double time = week + (p.birth + 0.5) / 60;
        ASSERT_LT(distance_between(p.position, {std::sin(6 * time), std::fmod(time / 4, 1),
                                                std::fmod(0.3 * time, 1.5)}),
                  1e-3)
            << p.birth;
    }
}

TEST(AfterAWeek, AnEmitterStillRotatesAndColoursStillCycle) {
    constexpr std::string_view sprinkler =
        R"x({"rotation": {"expression": "[0, 0, 90 * time]"}, "spawn": [{"type": "rate", "rate": 60}],
        "initial": {"lifetime": 20, "speed": 1, "color": [1, 0, 0, 1]},
        "modules": [{"type": "hsv", "cycle_rate": 0.5, "brightness_cycle": 0.5}]})x";
    const Particles early = ten_seconds_from(0, sprinkler);
    const Particles late = ten_seconds_from(week, sprinkler);
    ASSERT_EQ(late.size(), 600U);
    for (std::size_t i = 0; i < late.size(); ++i) {
        ASSERT_LT(distance_between(late[i].velocity, early.at(i).velocity), 1e-3) << i;
        ASSERT_LT(distance_between(late[i].color, early.at(i).color), 1e-3) << i;
    }
}

TEST(AfterAWeek, NoiseAndGustsStillChangeSmoothly) {
    for (
        const char* force :
        {R"({"type": "curl_noise", "scale": 1e4})",
         R"({"type": "wind", "gusts": 1, "gust_size": 2})",
         R"x({"type": "gravity", "acceleration": {"expression": "curl([1, 2, 3], time / 4) + noise(time)"}})x"}) {
        // Each particle lives for half a step, so its child's velocity samples the force at that
        // time.
        const std::string emitter = fmt::format(
            R"({{"spawn": [{{"type": "rate", "rate": 60}}], "initial": {{"lifetime": 0.008}}, "modules": [{}],
            "children": [{{"spawn": [{{"type": "on_death", "count": 1}}], "inherit": {{"velocity": 1}}, "initial": {{"lifetime": 20}}}}]}})",
            force);
        const Particles samples = ten_seconds_from(week, emitter);
        double changes = 0;
        double kinks = 0;
        for (std::size_t i = 2; i < samples.size(); ++i) {
            const glm::vec3 change = samples[i].velocity - samples[i - 1].velocity;
            changes += glm::length(change);
            kinks += distance_between(change, samples[i - 1].velocity - samples[i - 2].velocity);
        }
        EXPECT_LT(kinks / changes, 0.2) << force;
    }
}

} // namespace
} // namespace mote::test
