#include "support/scene.hpp"
#include "support/statistics.hpp"

#include <gtest/gtest.h>

namespace mote::test {
namespace {

using P = const ParticleRecord&;

TEST(Appearance, ColourAndSizeFollowTheirCurvesFromSlowToFast) {
    const ParticleRecord p =
        Scene{
            single_particle(
                R"({"type": "color_by_speed", "slow": 2, "fast": 6, "color": {"gradient": [[0, [0, 0, 1, 1]], [1, [1, 0, 0, 1]]]}},
           {"type": "size_by_speed", "scale": {"curve": [[0, 1], [1, 11]]}})",
                R"("speed": 3, "size": 2)")}
            .play_to(0.1)
            .only_particle();
    EXPECT_LT(distance_between(p.color, {0.25, 0, 0.75}), 1e-3);
    EXPECT_NEAR(p.size, 2 * 7, 1e-3);
}

TEST(Appearance, ACycleRotatesTheHueAndLowersTheSaturation) {
    // Half-way through the cycle, red has rotated 120° to green and lost 0.4 of its saturation.
    const ParticleRecord p =
        Scene{
            single_particle(
                R"({"type": "hsv", "cycle_by": "age", "cycle_rate": 1, "hue_cycle": 240, "saturation_cycle": 0.4})",
                R"("color": [1, 0, 0, 1])")}
            .play_to(0.5)
            .only_particle();
    EXPECT_LT(distance_between(p.color, {0.4, 1, 0.4}), 1e-4);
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

} // namespace
} // namespace mote::test
