#include "support/crowds.hpp"
#include "support/pictures.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

constexpr std::string_view lobbed =
    R"("position": [-25, -10, 0], "spawn": [{"type": "burst", "count": 1}],
    "initial": {"lifetime": 4, "velocity": [20, 30, 0], "size": 1.5},
    "modules": [{"type": "gravity", "acceleration": [0, -20, 0]}, {"type": "drag", "coefficient": 0.3},
                {"type": "plane_collider", "position": [0, -15, 0], "bounce": 0.8},
                {"type": "color_over_life", "color": {"gradient": [[0, [1, 0, 1, 1]], [1, [0, 1, 1, 1]]]}}])";

TEST(Strands, LieOnThePathThatTheParticleWouldFlyInItsColours) {
    Scene flying{fmt::format("{{{}}}", lobbed)};
    Scene grown{
        fmt::format(
            R"({{{}, "renderers": [{{"type": "strand", "segments": 48, "taper": 0, "lit": 0}}]}})",
            lobbed),
        metre_pixels};
    const Image image = grown.play_to(20).light({256, 256});
    double length = 0;
    glm::vec3 last{-25, -10, 0};
    for (int step = 2; step < 239; ++step) {
        const ParticleRecord particle = flying.play_to(step / 60.0).one();
        const glm::ivec2 at = glm::floor(4.0F * glm::vec2{particle.position});
        // Its two legs overlap at the bounce.
        if (particle.position.y > -12) {
            ASSERT_LT(apart(pixel(image, at.x, at.y), particle.color), 0.02) << step;
        }
        length += apart(std::exchange(last, particle.position), particle.position);
    }
    EXPECT_NEAR(total_light(image).b / (16 * 1.5 * length), 1, 0.04);
    EXPECT_EQ(grown.one().position, (glm::vec3{-25, -10, 0}));
}

TEST(Strands, AFountainBecomesATuftOfAsManyThatStays) {
    Scene scene{
        R"({"spawn": [{"type": "rate", "rate": 100}], "initial": {"lifetime": 0.5}, "renderers": [{"type": "strand"}]})"};
    const std::size_t grown = scene.play_to(1).particles().size();
    EXPECT_NEAR(static_cast<double>(grown), 50, 3);
    EXPECT_EQ(scene.play_to(9).particles().size(), grown);
    EXPECT_EQ(scene.slice().dropped, 0U);
}

TEST(Strands, TaperClumpAndCurl) {
    const auto box_and_light = [](std::string_view keys, int count) {
        const Image image =
            Scene{crowd(count, placed("[id * 4, -20, 0]"), "",
                        R"("velocity": [0, 0.004, 0], "size": 2)",
                        fmt::format(
                            R"("renderers": [{{"type": "strand", "segments": 32, "lit": 0, {}}}])",
                            keys)),
                  metre_pixels}
                .play_to(0.1)
                .light(picture_size);
        int near_the_top = 0;
        for (int x = -32; x < 32; ++x) {
            near_the_top += pixel(image, x, 19).r > 0 ? 1 : 0;
        }
        return std::pair{lit_box(image), near_the_top};
    };
    EXPECT_EQ(box_and_light(R"("taper": 0)", 5), std::pair(glm::ivec4(-1, -20, 17, 20), 10));
    EXPECT_EQ(box_and_light(R"("taper": 1)", 5).second, 0);
    EXPECT_LE(box_and_light(R"("taper": 0, "clump": 1, "clump_size": 30)", 5).second, 5);
    EXPECT_NEAR(box_and_light(R"("taper": 0, "curl": 6)", 1).first.z, 7, 1);
}

TEST(Strands, SwayInGustsAndBearChildrenAtTheirTips) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 1, "speed": 2}, "renderers": [{"type": "strand"}],
        "modules": [{"type": "gravity", "acceleration": {"expression": "[time < 2 ? 2 : -2, 0, 0]"}}],
        "children": [{"id": "buds", "spawn": [{"type": "every_step", "count": 1}], "initial": {"lifetime": 0.02}}]})"};
    EXPECT_LT(apart(scene.play_to(0.5).particles("buds").at(0).position, {1, 2, 0}), 1e-4);
    EXPECT_LT(apart(scene.play_to(3).particles("buds").at(0).position, {-1, 2, 0}), 1e-4);
    EXPECT_EQ(scene.slice("buds").dropped, 0U);
}

TEST(Strands, AreLitByTheSineOfTheirAngleToTheSun) {
    Scene scene{
        crowd(1, R"({"type": "point"})", "", R"("velocity": [0, 0.002, 0], "size": 4)",
              R"("renderers": [{"type": "strand", "shine": 0, "shelter": 0}])"),
        std::string{metre_pixels} +
            R"(, "stage": {"sun": [0.6, 0.8, 0], "sunlight": [1, 1, 1, 1], "ambient": [0.1, 0.1, 0.1, 1]})"};
    EXPECT_NEAR(pixel(scene.play_to(0.1).light(picture_size), 0, 5).r, 0.6 + 0.1, 1e-3);
}

} // namespace
} // namespace mote::test
