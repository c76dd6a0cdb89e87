#include "support/asset_files.hpp"
#include "support/images.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <gtest/gtest.h>

#include <algorithm>

namespace mote::test {
namespace {

TEST(Trails, StayOnTheirOwnParticlesPathsAndFadeAfterThem) {
    // Each lane's particles run along X, and their slots are reused again and again.
    Scene scene{
        R"({"position": [-20, 0, 0], "rotation": [90, 0, 0], "spawn": [{"type": "rate", "rate": 900}], "shape": {"type": "grid", "size": [0, 0, 40], "cells": [1, 1, 3]},
        "initial": {"lifetime": {"min": 0.02, "max": 0.4}, "velocity": [100, 0, 0], "size": 2}, "renderers": [{"type": "trail", "profile": "square", "width": 1}]})",
        std::string{pixel_per_metre_camera} + R"(, "duration": 2, "loop": false)"};
    const Image lanes = scene.play_to(2).render_hdr(test_image_size);
    for (int y = -32; y < 32; ++y) {
        const bool on_lane = (y + 61) % 20 < 2;
        for (int x = -18; x < 10; ++x) {
            ASSERT_EQ(pixel(lanes, x, y).r > 0, on_lane) << x << ", " << y;
        }
    }
    const double after_death = total_radiance(scene.play_to(2.45).render_hdr(test_image_size)).r;
    EXPECT_EQ(scene.slice().alive, 0U);
    EXPECT_GT(after_death, 0);
    EXPECT_LT(total_radiance(scene.play_to(2.7).render_hdr(test_image_size)).r, after_death / 2);
    EXPECT_EQ(total_radiance(scene.play_to(3).render_hdr(test_image_size)).r, 0);
    EXPECT_EQ(scene.slice("emitter/trail").dropped, 0U);
}

TEST(Trails, TaperAndFadeFromAHeadThatMovesBetweenSteps) {
    Scene scene{
        single_particle(
            "", R"("velocity": [40, 0, 0], "size": 16)",
            R"("position": [-30, 0, 0], "renderers": [{"type": "trail", "profile": "square", "duration": 1}])"),
        std::string{pixel_per_metre_camera} + R"(, "step_rate": 10)"};
    scene.simulation().advance(1.25);
    const Image image = scene.render_hdr(test_image_size);
    EXPECT_EQ(visible_bounds(image).z, 20);
    EXPECT_NEAR(pixel(image, 0, 0).r, 0.5, 0.02);
    EXPECT_GT(pixel(image, 0, 3).r, 0);
    EXPECT_EQ(pixel(image, 0, 5).r, 0);
}

TEST(Ribbons, JoinParticlesInBirthOrderButNotAcrossAJump) {
    Scene scene{
        R"({"spawn": [{"type": "rate", "rate": 20}], "initial": {"lifetime": 9, "size": 4}, "renderers": [{"type": "ribbon", "profile": "square"}],
        "position": {"curve": [[0, [-30, 0, 0]], [0.1, [-10, 0, 0]], [0.1, [10, 0, 0]], [0.2, [30, 0, 0]]]}})",
        pixel_per_metre_camera};
    const Image image = scene.play_to(1).render_hdr(test_image_size);
    EXPECT_NEAR(total_radiance(image).r, 2 * 18 * 4, 0.1);
    EXPECT_EQ(pixel(image, 0, 0).r, 0);
}

TEST(Trails, AreAsLongAsTheirDurationAtAnyMomentAndStepRate) {
    for (const int step_rate : {10, 60}) {
        Scene scene{
            single_particle(
                "", R"("velocity": [40, 0, 0], "size": 2)",
                R"("position": [-30, 0, 0], "renderers": [{"type": "trail", "profile": "square", "duration": 0.4, "width": 1, "color": [1, 1, 1, 1]}])"),
            fmt::format(R"({}, "step_rate": {})", pixel_per_metre_camera, step_rate)};
        for (const int head : {10, 11, 13}) {
            scene.simulation().play_to({}, (head + 30) / 40.0 * step_rate);
            EXPECT_EQ(visible_bounds(scene.render_hdr(test_image_size)),
                      (glm::ivec4{head - 16, -1, head, 1}));
        }
    }
}

TEST(Trails, ThatTurnBackAreNotDimmedByTheirFadedTails) {
    // The head is at y = -5, half a second after the top. The tail went up a pixel to its left.
    Scene scene{
        single_particle(
            R"({"type": "gravity", "acceleration": [0, -160, 0]})",
            R"("velocity": [2, 80, 0], "size": 16)",
            R"("position": [-1, -5, 0], "renderers": [{"type": "trail", "profile": "square", "duration": 1, "width": 1}])"),
        pixel_per_metre_camera};
    const Image image = scene.play_to(1).render_hdr(test_image_size);
    // At y = 0.5 the head passed 0.074 s ago.
    for (const int x : {-5, -2, 0, 4}) {
        EXPECT_NEAR(pixel(image, x, 0).r, 0.926, 0.02) << x;
    }
}

using Corners = std::vector<glm::vec3>;

/// Renders a static ribbon through up to four corners, with `parts` segments between each pair. Its
/// width goes linearly from `widths.x` to `widths.y`.
Image ribbon(const Corners& corners, int parts, glm::vec2 widths, std::string_view keys,
             std::string_view view = pixel_per_metre_camera, const Folder& folder = {}) {
    const int last = parts * (static_cast<int>(corners.size()) - 1);
    std::string position = "0";
    glm::vec3 before{0};
    for (std::size_t leg = 0; leg < 4; ++leg) {
        const glm::vec3 corner = corners[std::min(leg, corners.size() - 1)];
        const glm::vec3 delta = corner - before;
        // Only the numbers differ between ribbons, so they all share their programs.
        position += fmt::format(" + ([{}, {}, {}] - 200) * clamp(id / {} + 1 - {}, 0, 1)",
                                delta.x + 200, delta.y + 200, delta.z + 200, parts, leg);
        before = corner;
    }
    return Scene{
        folder,
        fmt::format(
            R"x({{"spawn": [{{"type": "burst", "count": {0}}}], "shape": {{"type": "line", "from": {{"expression": "{1}"}}, "to": {{"expression": "{1}"}}}},
                     "initial": {{"size": {{"expression": "mix({2}, {3}, id / {4})"}}, "color": [1, 1, 1, 0.5]}},
                     "renderers": [{{"type": "ribbon", {5}}}]}})x",
            last + 1, position, widths.x, widths.y, last, keys),
        view}
        .play_to(0.1)
        .render_hdr(test_image_size);
}

constexpr std::string_view flat = R"("profile": "square", "blend": "alpha")";

float distance_to_line(const Corners& corners, glm::vec2 point) {
    float nearest = 1e9;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const glm::vec2 from = corners[i - 1];
        const glm::vec2 delta = glm::vec2{corners[i]} - from;
        const float along =
            std::clamp(glm::dot(point - from, delta) / glm::dot(delta, delta), 0.0F, 1.0F);
        nearest = std::min(nearest, glm::distance(point, from + delta * along));
    }
    return nearest;
}

TEST(Ribbons, CoverAllWithinHalfTheirWidthOnceRoundAnyCorner) {
    // The ribbons' ends are outside the image.
    for (const Corners& corners : {Corners{{-20, -45, 0}, {0, 20, 0}, {20, -45, 0}},
                                   Corners{{-45, -20, 0}, {-8, 20, 0}, {8, -20, 0}, {45, 20, 0}},
                                   Corners{{-45, -20, 0}, {10.3, -20, 0}, {10.3, 45, 0}}}) {
        for (const int parts : {1, 3, 40}) {
            const Image image = ribbon(corners, parts, {10, 10}, flat);
            for (int y = -32; y < 32; ++y) {
                for (int x = -32; x < 32; ++x) {
                    const float away = distance_to_line(corners, glm::vec2{x, y} + 0.5F);
                    if (std::abs(away - 5) > 0.05) {
                        ASSERT_NEAR(pixel(image, x, y).r, away < 5 ? 0.5 : 0, 1e-3)
                            << x << ", " << y << " in " << parts << " parts";
                    }
                }
            }
        }
    }
}

TEST(Ribbons, KeepTheTextureCentredAsTheyTaper) {
    const Folder folder;
    folder.write("halves.tga", tga_file(1, {{255, 0, 0}, {0, 0, 255}}));
    const Image image = ribbon({{-30, 0, 0}, {30, 0, 0}}, 2, {50, 4}, R"("texture": "halves.tga")",
                               pixel_per_metre_camera, folder);
    for (int x = -29; x < 29; ++x) {
        const glm::vec3 above = pixel(image, x, 0);
        const glm::vec3 below = pixel(image, x, -1);
        ASSERT_GT(above.r, above.b) << x;
        ASSERT_LT(distance_between(below, {above.b, 0, above.r}), 5e-3) << x;
    }
}

TEST(Ribbons, NarrowWithDistanceAndMayPassTheCamera) {
    // The ribbon runs 4 m below the camera, so at depth d it is 128 / d pixels down, and half that
    // wide.
    const Image image =
        ribbon({{0, -4, -8}, {0, -4, 30}}, 1, {2, 2}, flat,
               R"("camera": {"position": [0, 0, 8], "target": [0, 0, 0], "fov": 90})");
    EXPECT_EQ(visible_bounds(image).w, -8);
    for (const int down : {12, 20, 28}) {
        EXPECT_NEAR(pixel(image, down / 4 - 1, -down - 1).r, 0.5, 1e-3) << down;
        EXPECT_EQ(pixel(image, down / 4, -down - 1).r, 0) << down;
    }
}

TEST(Ribbons, MultiplyEachParticlesSizeAndColour) {
    const Image image = ribbon({{-20, 0, 0}, {20, 0, 0}}, 1, {4, 4},
                               fmt::format(R"({}, "width": 3, "color": [1, 0.5, 0, 0.5])", flat));
    EXPECT_EQ(visible_bounds(image), (glm::ivec4{-20, -6, 20, 6}));
    EXPECT_LT(distance_between(pixel(image, 0, 0), {0.25, 0.125, 0}), 1e-3);
}

} // namespace
} // namespace mote::test
