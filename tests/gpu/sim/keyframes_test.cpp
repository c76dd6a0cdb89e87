#include "support/playback.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

/// Returns an emitter that leaves a particle wherever it is at the start of each tenth of a second.
std::string keyed_emitter(std::string_view keyframes, std::string_view keys = R"("delay": 0)") {
    return fmt::format(
        R"({{"position": {{"keyframes": {}}}, {}, "initial": {{"lifetime": 100}}, "capacity": 99,
                           "spawn": [{{"type": "burst", "count": 1, "cycles": 99, "interval": 0.1}}]}})",
        keyframes, keys);
}

TEST(Keyframes, GiveAbsoluteValuesWithEachEasingAndHoldTheirEnds) {
    const std::map<std::string, double (*)(double)> easings{
        {"linear", [](double u) { return u; }},
        {"ease_in", [](double u) { return u * u; }},
        {"ease_out", [](double u) { return u * (2 - u); }},
        {"ease_in_out", [](double u) { return u * u * (3 - 2 * u); }},
        {"hold", [](double u) { return u < 1 - 1e-9 ? 0.0 : 1.0; }}};
    for (const auto& [name, ease] : easings) {
        Scene scene{
            keyed_emitter(fmt::format(R"([[0.3, [0, 0, 1], "{}"], [1.3, [4, -2, 1]]])", name))};
        const Particles particles = scene.play_to(2).particles();
        ASSERT_EQ(particles.size(), 20U);
        for (int i = 0; const ParticleRecord& particle : particles) {
            const double along = ease(std::clamp(0.1 * i++ - 0.3, 0.0, 1.0));
            EXPECT_LT(distance_between(particle.position, {4 * along, -2 * along, 1}), 1e-5)
                << name << ' ' << i;
        }
    }
}

TEST(Keyframes, SmoothOnesKeepTheirSpeedThroughAKeyAndNeverOvershoot) {
    Scene scene{keyed_emitter(
        R"([[0, 0, "smooth"], [1, 1, "smooth"], [2, 2, "smooth"], [2.2, 9, "smooth"], [3, 9]])")};
    const Particles particles = scene.play_to(3).particles();
    // The slope at 1 s is that of both neighbouring spans.
    EXPECT_NEAR((particles[11].position.x - particles[9].position.x) / 0.2, 1, 0.06);
    for (std::size_t i = 1; i < particles.size(); ++i) {
        EXPECT_GE(particles[i].position.x, particles[i - 1].position.x);
        EXPECT_LE(particles[i].position.x, 9);
    }
}

TEST(Keyframes, RepeatWithTheLoopIgnoreTheDelayAndCountFromTheirSection) {
    constexpr std::string_view ramp = "[[0, 0], [2, 2]]";
    Scene looping{keyed_emitter(ramp, R"("delay": 0.3)"), R"("duration": 1)"};
    EXPECT_NEAR(looping.play_to(1.5).particles().at(0).position.x, 0.3, 1e-5);
    EXPECT_NEAR(looping.particles().at(9).position.x, 0.2, 1e-5);

    Scene in_state{keyed_emitter(ramp, R"("state": "a")"),
                   R"("states": [{"name": "a", "start": 0.5}])"};
    EXPECT_NEAR(in_state.play_to(1).particles().at(2).position.x, 0.2, 1e-5);
}

TEST(Keyframes, DriveAForceAndCarryLocalParticlesBeyondTheDuration) {
    Scene scene{
        single_particle(
            R"({"type": "gravity", "acceleration": {"keyframes": [[0, [0, 0, 0]], [2, [0, -6, 0]]]}})",
            R"("size": {"keyframes": [[0, 0.5], [1, 7]]})",
            R"("space": "local", "position": {"keyframes": [[0, 0], [2, [6, 0, 0]]]})"),
        R"("duration": 1, "loop": false)"};
    const ParticleRecord particle = scene.play_to(2).only_particle();
    // An acceleration of 3t falls t³/2.
    EXPECT_LT(distance_between(particle.position, {6, -4, 0}), 2e-3);
    EXPECT_EQ(particle.size, 0.5) << "it keeps the size that it was born with";
}

} // namespace
} // namespace mote::test
