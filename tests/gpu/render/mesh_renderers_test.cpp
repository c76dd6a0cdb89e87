#include "support/asset_files.hpp"
#include "support/images.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace mote::test {
namespace {

TEST(Meshes, ThatBlendShowTheirNearSideOverTheirFarOne) {
    const auto plain = [](std::string_view blend) {
        return render_emitters(single_particle(
            "", R"("size": 40)",
            fmt::format(R"("renderers": [{{"type": "mesh", "blend": "{}"}}])", blend)));
    };
    EXPECT_LT(distance_between(total_radiance(plain("alpha")), total_radiance(plain("cutout"))),
              0.01);
}

TEST(Meshes, AreInstancedRotatedOnEveryFrameAndLitByTheSun) {
    const Folder folder;
    folder.write("rod.obj", box_obj({0, 0, 0}, {1, 10, 1}));
    Scene rod{folder,
              single_particle(R"({"type": "tumble", "rate": [0, 0, 1800]})", R"("size": 40)",
                              R"("renderers": [{"type": "mesh", "mesh": "rod.obj"}])"),
              std::string{pixel_per_metre_camera} + R"(, "step_rate": 30)"};
    rod.simulation().advance(0.05);
    EXPECT_EQ(visible_bounds(rod.render_hdr(test_image_size)), (glm::ivec4{-20, -2, 20, 2}));

    Scene balls{
        R"({"spawn": [{"type": "burst", "count": 2}], "shape": {"type": "grid", "size": [32, 0, 0], "cells": [2, 1, 1]}, "initial": {"size": 30}, "renderers": [{"type": "mesh"}]})",
        std::string{pixel_per_metre_camera} +
            R"(, "stage": {"sun": [1, 0, 0], "sunlight": [2, 2, 2, 1], "ambient": [0, 0, 0, 1]})"};
    const Image image = balls.play_to(0.1).render_hdr(test_image_size);
    for (const int centre : {-16, 16}) {
        EXPECT_NEAR(pixel(image, centre + 7, 0).r, 1, 0.02) << "Lambert's cosine";
        EXPECT_EQ(pixel(image, centre - 7, 0).r, 0);
    }
}

TEST(Meshes, ThatAreNotFittedKeepTheirOriginAndAreMultipliedBySizeAndScale) {
    const Folder folder;
    folder.write("rod.obj", box_obj({1, 0, 0}, {2, 10, 1}));
    const std::string rod = single_particle(
        "", R"("size": 2)",
        R"("renderers": [{"type": "mesh", "mesh": "rod.obj", "fit": false, "scale": [3, 0.5, 1], "lit": 0}])");
    EXPECT_EQ(visible_bounds(render_emitters(rod, folder)), (glm::ivec4{6, 0, 12, 10}));
}

TEST(Meshes, FlapWithTheGivenAmplitudeAndFrequency) {
    const Folder folder;
    folder.write("wings.obj", box_obj({-10, -1, -1}, {10, 1, 1}));
    Scene bird{
        folder,
        single_particle(
            "", R"("size": 40)",
            R"("renderers": [{"type": "mesh", "mesh": "wings.obj", "lit": 0, "animation": "flap", "beats": 2, "swing": 1.5}])"),
        pixel_per_metre_camera};
    std::vector<int> tops;
    for (int step = 1; step <= 60; ++step) {
        tops.push_back(visible_bounds(bird.play_to(step / 60.0).render_hdr(test_image_size)).w);
    }
    // At a swing of 1 the tips move by 0.34 of the span.
    EXPECT_NEAR(std::ranges::max(tops), 2 + 0.34 * 1.5 * 40, 0.7);
    EXPECT_NEAR(std::ranges::min(tops), 2 - 0.34 * 1.5 * 40, 0.7);
    for (std::size_t step = 0; step < 30; ++step) {
        EXPECT_EQ(tops[step], tops[step + 30]);
        EXPECT_NEAR(tops[step] + tops[step + 15], 4, 1);
    }
}

TEST(Terrain, FollowsItsHeightMapAtItsCellResolution) {
    const Folder folder;
    const glm::ivec3 low{0};
    const glm::ivec3 high{255};
    folder.write("ridge.tga", tga_file(3, {low, high, low, low, high, low}));
    const auto render = [&](int cells) {
        // The camera looks down slightly, or it would see this extruded surface edge on.
        return Scene{
            folder,
            single_particle(
                "", "",
                fmt::format(
                    R"("renderers": [{{"type": "terrain", "heights": "ridge.tga", "size": [40, 10, 20], "cells": {}, "lit": 0}}])",
                    cells)),
            R"("camera": {"position": [0, 30, 40], "target": [0, 0, 0], "height": 64})"}
            .play_to(0.1)
            .render_hdr(test_image_size);
    };
    // On the screen, a point is 0.8 y - 0.6 z above the centre.
    const Image ridge = render(8);
    for (int x = -20; x < 20; ++x) {
        const double centre_y = 0.8 * (10 - std::abs(x + 0.5) / 2);
        for (int y = -10; y < 20; ++y) {
            if (const double away = std::abs(y + 0.5 - centre_y); std::abs(away - 6) > 0.05) {
                ASSERT_EQ(pixel(ridge, x, y).r, away < 6 ? 1 : 0) << x << ", " << y;
            }
        }
    }
    EXPECT_EQ(visible_bounds(render(1)), (glm::ivec4{-20, -6, 20, 6}))
        << "one cell has only the corners";
}

} // namespace
} // namespace mote::test
