#include "support/images.hpp"
#include "support/particles.hpp"

#include <fmt/format.h>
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
        pixel_per_metre_camera};
    const Image image = grown.play_to(20).render_hdr({256, 256});
    double length = 0;
    glm::vec3 last{-25, -10, 0};
    for (int step = 2; step < 239; ++step) {
        const ParticleRecord particle = flying.play_to(step / 60.0).only_particle();
        const glm::ivec2 at = glm::floor(4.0F * glm::vec2{particle.position});
        // The strand overlaps itself near the bounce.
        if (particle.position.y > -12) {
            ASSERT_LT(distance_between(pixel(image, at.x, at.y), particle.color), 0.02) << step;
        }
        length += distance_between(std::exchange(last, particle.position), particle.position);
    }
    EXPECT_NEAR(total_radiance(image).b / (16 * 1.5 * length), 1, 0.04);
    EXPECT_EQ(grown.only_particle().position, (glm::vec3{-25, -10, 0}));
}

TEST(Strands, ARateEmitterYieldsAFixedSetOfPermanentStrands) {
    Scene scene{
        R"({"spawn": [{"type": "rate", "rate": 100}], "initial": {"lifetime": 0.5}, "renderers": [{"type": "strand"}]})"};
    const std::size_t grown = scene.play_to(1).particles().size();
    EXPECT_NEAR(static_cast<double>(grown), 50, 3);
    EXPECT_EQ(scene.play_to(9).particles().size(), grown);
    EXPECT_EQ(scene.slice().dropped, 0U);
}

TEST(Strands, TaperClumpAndCurl) {
    const auto bounds_and_top_width = [](std::string_view keys, int count) {
        const Image image =
            Scene{particle_burst(
                      count, shape_from_expression("[id * 4, -20, 0]"), "",
                      R"("velocity": [0, 0.004, 0], "size": 2)",
                      fmt::format(
                          R"("renderers": [{{"type": "strand", "segments": 32, "lit": 0, {}}}])",
                          keys)),
                  pixel_per_metre_camera}
                .play_to(0.1)
                .render_hdr(test_image_size);
        int near_the_top = 0;
        for (int x = -32; x < 32; ++x) {
            near_the_top += pixel(image, x, 19).r > 0 ? 1 : 0;
        }
        return std::pair{visible_bounds(image), near_the_top};
    };
    EXPECT_EQ(bounds_and_top_width(R"("taper": 0)", 5), std::pair(glm::ivec4(-1, -20, 17, 20), 10));
    EXPECT_EQ(bounds_and_top_width(R"("taper": 1)", 5).second, 0);
    EXPECT_LE(bounds_and_top_width(R"("taper": 0, "clump": 1, "clump_size": 30)", 5).second, 5);
    EXPECT_NEAR(bounds_and_top_width(R"("taper": 0, "curl": 6)", 1).first.z, 7, 1);
}

TEST(Strands, SwayInGustsAndSpawnChildrenAtTheirTips) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 1, "speed": 2}, "renderers": [{"type": "strand"}],
        "modules": [{"type": "gravity", "acceleration": {"expression": "[time < 2 ? 2 : -2, 0, 0]"}}],
        "children": [{"id": "buds", "spawn": [{"type": "every_step", "count": 1}], "initial": {"lifetime": 0.02}}]})"};
    EXPECT_LT(distance_between(scene.play_to(0.5).particles("buds").at(0).position, {1, 2, 0}),
              1e-4);
    EXPECT_LT(distance_between(scene.play_to(3).particles("buds").at(0).position, {-1, 2, 0}),
              1e-4);
    EXPECT_EQ(scene.slice("buds").dropped, 0U);
}

TEST(Strands, AreLitByTheSineOfTheirAngleToTheSun) {
    Scene scene{
        particle_burst(1, R"({"type": "point"})", "", R"("velocity": [0, 0.002, 0], "size": 4)",
                       R"("renderers": [{"type": "strand", "shine": 0, "shelter": 0}])"),
        std::string{pixel_per_metre_camera} +
            R"(, "stage": {"sun": [0.6, 0.8, 0], "sunlight": [1, 1, 1, 1], "ambient": [0.1, 0.1, 0.1, 1]})"};
    EXPECT_NEAR(pixel(scene.play_to(0.1).render_hdr(test_image_size), 0, 5).r, 0.6 + 0.1, 1e-3);
}

TEST(Strands, CurlByTheirTurnsAndFollowASwingBetterWithSubsteps) {
    const auto drawn = [](std::string_view modules, std::string_view keys) {
        return Scene{
            fmt::format(
                R"({{"position": [0, -20, 0], "spawn": [{{"type": "burst", "count": 1}}], "modules": [{}],
                         "initial": {{"velocity": [0, 40, 0], "size": 2}}, "renderers": [{{"type": "strand", "taper": 0, "lit": 0, {}}}]}})",
                modules, keys),
            pixel_per_metre_camera}
            .play_to(0.1)
            .render_hdr(test_image_size);
    };
    for (const int turns : {1, 3}) {
        const Image helix =
            drawn("", fmt::format(R"("segments": 48, "curl": 10, "turns": {})", turns));
        int crossings = 0;
        for (int y = -10; y < 23; ++y) {
            crossings += pixel(helix, 0, y).r > 0 && pixel(helix, 0, y - 1).r == 0 ? 1 : 0;
        }
        EXPECT_NEAR(crossings, 1.5 * turns, 1);
    }

    // y'' = -4 (y + 20), so it ends at 20 sin(2) - 20, which is -1.8.
    constexpr std::string_view spring =
        R"x({"type": "gravity", "acceleration": {"expression": "-4 * (position + [0, 20, 0])"}})x";
    EXPECT_EQ(visible_bounds(drawn(spring, R"("segments": 1, "substeps": 8)")).w, -2);
    EXPECT_NE(visible_bounds(drawn(spring, R"("segments": 1, "substeps": 1)")).w, -2);
}

} // namespace
} // namespace mote::test
