#include "support/scene.hpp"

#include <gtest/gtest.h>

namespace mote::test {
namespace {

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

} // namespace
} // namespace mote::test
