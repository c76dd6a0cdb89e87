#include "sim/radix_sort.hpp"
#include "support/asset_files.hpp"
#include "support/gpu.hpp"
#include "support/images.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>
#include <random>

namespace mote::test {
namespace {

TEST(RadixSort, EqualsAStableSortAtEveryAwkwardLength) {
    std::mt19937 random{5};
    RadixSort sorter{gpu()};
    for (const std::uint32_t count :
         {0U, 1U, 63U, 65U, 255U, 257U, 4095U, 4096U, 4097U, 65535U, 65537U, 1000000U}) {
        std::vector<glm::uvec2> pairs;
        for (std::uint32_t i = 0; i < count; ++i) {
            pairs.emplace_back(random() % (count / 3 + 1) * 2654435769U, i);
        }
        sorter.unsorted(count + 5000).write(pairs);
        const gpu::Buffer length{gpu(), gpu::Texel::Uint, std::vector{count}};
        const auto sorted = sorter.sort(length).read<glm::uvec2>(0, count);
        std::ranges::stable_sort(pairs, {}, [](const glm::uvec2& pair) { return pair.x; });
        EXPECT_TRUE(sorted == pairs) << count;
    }
}

TEST(Blending, EachModeCombinesWithWhatIsBehindByItsFormula) {
    const std::string behind =
        square_billboard("[0, 0, -5]", "[0.2, 0.4, 0.8, 1]", R"("blend": "cutout")");
    for (const auto& [blend, expected] : {std::pair{"additive", glm::vec3{0.8, 0.55, 0.8}},
                                          {"alpha", {0.65, 0.25, 0.2}},
                                          {"premultiplied", {0.85, 0.3, 0.2}},
                                          {"multiply", {0.17, 0.16, 0.2}},
                                          {"cutout", {0.8, 0.2, 0}}}) {
        EXPECT_LT(
            distance_between(
                pixel(render_emitters(square_billboard("0", "[0.8, 0.2, 0, 0.75]",
                                                       fmt::format(R"("blend": "{}")", blend)) +
                                      "," + behind),
                      0, 0),
                expected),
            1e-4)
            << blend;
    }
}

TEST(Blending, AGradientMapsAlphaIsClampedToOne) {
    const std::string behind =
        square_billboard("[0, 0, -5]", "[0.2, 0.4, 0.8, 1]", R"("blend": "cutout")");
    const std::string mapped = square_billboard(
        "0", "[1, 1, 1, 1]", R"("blend": "alpha", "gradient_map": [0.5, 0.25, 0, 3])");
    EXPECT_LT(distance_between(pixel(render_emitters(mapped + "," + behind), 0, 0), {0.5, 0.25, 0}),
              1e-4);
}

TEST(DrawOrder, ThePixelIsTheNearestOfManySpritesFromEitherSide) {
    Scene scene{
        R"x({"spawn": [{"type": "burst", "count": 5000}], "shape": {"type": "line", "from": [0, 0, -9], "to": [0, 0, 9]},
        "initial": {"size": 4, "color": {"expression": "[position.z + 10, 0, 0]"}}, "renderers": [{"type": "billboard", "blend": "alpha", "profile": "square"}]})x",
        pixel_per_metre_camera};
    const Particles all = scene.play_to(0.1).particles();
    const auto [back, front] =
        std::ranges::minmax(all, {}, [](const ParticleRecord& p) { return p.position.z; });
    EXPECT_EQ(pixel(scene.render_hdr(test_image_size), 0, 0).r, front.color.r);
    scene.effect.camera.position.z = -50;
    EXPECT_EQ(pixel(scene.render_hdr(test_image_size), 0, 0).r, back.color.r);
}

TEST(DrawOrder, HoldsWithMoreCapacityThanAStorageBlockCanIndex) {
    Scene scene{R"({"capacity": 17000000, "spawn": [{"type": "burst", "count": 1}],
        "initial": {"size": 4, "color": [1, 0, 0, 1]}, "renderers": [{"type": "billboard", "blend": "alpha", "profile": "square"}]})",
                pixel_per_metre_camera};
    EXPECT_EQ(pixel(scene.play_to(0.1).render_hdr(test_image_size), 0, 0).r, 1);
}

TEST(DrawOrder, LayersHoldThroughAFullOrbitAndWithinOneTheNearerEmitterWins) {
    const std::string red = square_billboard("[3, 0, 0]", "[1, 0, 0, 1]", R"("blend": "alpha")");
    Scene layered{
        square_billboard("[-3, 0, 0]", "[0, 1, 0, 1]", R"("blend": "alpha", "layer": 1)") + "," +
            red + "," + square_billboard("0", "[0, 0, 1, 1]", R"("layer": -1)"),
        pixel_per_metre_camera};
    Scene level{square_billboard("[-3, 0, 0]", "[0, 1, 0, 1]", R"("blend": "alpha")") + "," + red,
                pixel_per_metre_camera};
    for (int step = 0; step < 12; ++step) {
        layered.effect.camera.position = level.effect.camera.position = {
            50 * std::cos(step / 2.0 + 0.2), 0, 50 * std::sin(step / 2.0 + 0.2)};
        EXPECT_EQ(pixel(layered.play_to(0.1).render_hdr(test_image_size), 0, 0),
                  (glm::vec3{0, 1, 0}));
        EXPECT_EQ(pixel(level.play_to(0.1).render_hdr(test_image_size), 0, 0).r,
                  level.effect.camera.position.x > 0 ? 1 : 0);
    }
}

TEST(OpaqueDepth, OccludesSplatsQuadsAndSortedSpritesAndFadesSoftParticles) {
    const std::string wall = square_billboard("0", "[0, 0, 0, 1]", R"("blend": "cutout")") + ",";
    for (const auto& [size, keys] : {std::pair{2, R"("blend": "additive")"},
                                     {10, R"("blend": "additive")"},
                                     {10, R"("blend": "alpha")"}}) {
        EXPECT_EQ(
            total_radiance(
                render_emitters(wall + square_billboard("[0, 0, -11]", "[1, 1, 1, 1]", keys, size)))
                .r,
            0)
            << keys;
        EXPECT_NEAR(
            total_radiance(
                render_emitters(wall + square_billboard("[0, 0, 1]", "[1, 1, 1, 1]", keys, size)))
                .r,
            size * size, 0.01)
            << keys;
    }
    EXPECT_NEAR(pixel(render_emitters(
                          wall + square_billboard("[0, 0, 1]", "[1, 1, 1, 1]", R"("softness": 4)")),
                      0, 0)
                    .r,
                0.25, 1e-3);
    EXPECT_NEAR(
        pixel(render_emitters(square_billboard("[0, 0, 47]", "[1, 1, 1, 1]", R"("near_fade": 4)")),
              0, 0)
            .r,
        0.5, 1e-3);
}

TEST(BillboardFacing, AspectAndPivotPlaceTheQuad) {
    const auto covered = [](std::string_view keys, std::string_view members = "") {
        return visible_bounds(render_emitters(single_particle(
            "", R"("size": 8, "velocity": [1e-3, 0, 0])",
            fmt::format(
                R"({}"renderers": [{{"type": "billboard", "profile": "square", "aspect": 3, {}}}])",
                members, keys))));
    };
    EXPECT_EQ(covered(R"("pivot": [0.5, -0.5])"), (glm::ivec4{-8, 0, 0, 24}));
    EXPECT_EQ(covered(R"("facing": "velocity")"), (glm::ivec4{-12, -4, 12, 4}));
    EXPECT_EQ(covered(R"("facing": "axis", "axis": [0, 1, 1.7320508])"),
              (glm::ivec4{-4, -6, 4, 6}));
    EXPECT_EQ(covered(R"("facing": "flat", "axis": [0, 1.7320508, 1])"),
              (glm::ivec4{-4, -6, 4, 6}));
    EXPECT_EQ(covered(R"("facing": "orientation")", R"("rotation": [0, 60, 0], )"),
              (glm::ivec4{-2, -12, 2, 12}));
}

TEST(BillboardFacing, ASpriteKeepsItsLastHeadingWhenItStops) {
    for (
        const char* brake :
        {R"({"type": "speed_over_life", "speed": {"curve": [[0, 1], [0.002, 0]]}})",
         R"({"type": "drag", "coefficient": 300})",
         R"({"type": "plane_collider", "position": [0.1, 0, 0], "normal": [-1, 0, 0], "on_hit": "stick"})"}) {
        EXPECT_EQ(
            visible_bounds(render_emitters(single_particle(
                brake, R"("size": 8, "velocity": [1, 0, 0])",
                R"("renderers": [{"type": "billboard", "profile": "square", "blend": "cutout", "aspect": 3, "facing": "velocity"}])"))),
            (glm::ivec4{-12, -4, 12, 4}))
            << brake;
    }
}

TEST(SortedSprites, ConserveRadianceWhenTinyOrBlurredAndShowFromBeyondTheEdge) {
    Scene dust{
        R"({"spawn": [{"type": "burst", "count": 2000}], "shape": {"type": "box", "size": 30}, "initial": {"size": {"min": 0.2, "max": 3}, "speed": 400},
        "renderers": [{"type": "billboard", "aspect": 1}]})",
        pixel_per_metre_camera};
    const double area =
        2000 * mean_of(dust.play_to(1 / 60.0).particles(), [](const ParticleRecord& p) {
            return p.size * p.size * std::numbers::pi / 12;
        });
    EXPECT_NEAR(total_radiance(dust.render_hdr(test_image_size)).r / area, 1, 0.02);

    for (const char* keys : {R"("blend": "additive")", R"("blend": "alpha")"}) {
        EXPECT_NEAR(
            total_radiance(render_emitters(square_billboard("[39, 0, 0]", "[1, 1, 1, 1]", keys))).r,
            3 * 20, 0.01)
            << "its centre is outside the picture";
    }
}

TEST(Culling, KeepsAStreakWhoseHeadHasLeftTheImage) {
    for (const char* keys : {R"("motion_blur": 30)", R"("motion_blur": 30, "aspect": 1)"}) {
        const std::string runner = single_particle(
            "", R"("size": 2, "velocity": [80, 0, 0])",
            fmt::format(R"("renderers": [{{"type": "billboard", "profile": "square", {}}}])",
                        keys));
        // The streak ends at 40 m, and the image at 32 m.
        EXPECT_NEAR(total_radiance(render_emitters(runner)).r, 4 * 32 / 40.0, 0.08) << keys;
    }
}

TEST(LowStepRate, StillChangeSizeAndColourOnEveryFrame) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"size": 60}, "modules": [{"type": "size_over_life"}, {"type": "color_over_life"}],
        "renderers": [{"type": "billboard", "blend": "alpha"}]})",
        std::string{pixel_per_metre_camera} + R"(, "step_rate": 30)"};
    for (int frame = 1; frame <= 20; ++frame) {
        scene.simulation().advance(1 / 144.0);
        EXPECT_NEAR(total_radiance(scene.render_hdr(test_image_size)).r / (300 * std::numbers::pi),
                    std::pow(1 - frame / 144.0, 3), 1e-3);
    }
}

TEST(PointsAndLines, KeepTheirWidthInPixelsAtAnyDistance) {
    for (const int distance : {10, 40}) {
        const std::string view = fmt::format(
            R"("camera": {{"position": [0, 0, {}], "target": [0, 0, 0], "fov": 90}})", distance);
        EXPECT_EQ(
            visible_bounds(Scene{
                single_particle("", "", R"("renderers": [{"type": "point_sprite", "pixels": 4}])"),
                view}
                               .play_to(0.5)
                               .render_hdr(test_image_size)),
            (glm::ivec4{-2, -2, 2, 2}));
        Scene line{single_particle(
                       "", R"("velocity": [10, 0, 0])",
                       R"("renderers": [{"type": "line_sprite", "duration": 0.25, "pixels": 4}])"),
                   view};
        EXPECT_EQ(visible_bounds(line.play_to(0.5).render_hdr(test_image_size)),
                  (glm::ivec4{80 / distance, -2, 160 / distance, 2}));
    }
}

class Textures : public testing::Test {
protected:
    Folder folder;

    Textures() {
        folder.write("sheet.tga",
                     tga_file(2, {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}}));
        folder.write("halves.tga",
                     tga_file(4, {glm::ivec3{0}, glm::ivec3{0}, glm::ivec3{255}, glm::ivec3{255}}));
    }

    Image with(std::string_view keys) {
        return render_emitters(square_billboard("0", "[1, 1, 1, 1]", keys), folder);
    }
};

TEST_F(Textures, FlipbookFramesBlendNeverBleedAndStopAtTheLast) {
    for (const auto& [keys, expected] : {std::pair{R"("frame": 1)", glm::vec3{0, 1, 0}},
                                         {R"("frame": 2.5)", {0.5, 0.5, 1}},
                                         {R"("frame": 3.5)", {1, 1, 1}},
                                         {R"("frame": 3.5, "loop": true)", {1, 0.5, 0.5}},
                                         {R"("frame": 0.9, "blend_frames": false)", {1, 0, 0}},
                                         {R"("frame_rate": 3)", {0, 0.5, 0.5}}}) {
        const Image image =
            with(fmt::format(R"("texture": "sheet.tga", "sheet": [2, 2], {})", keys));
        for (const int at : {-10, 0, 9}) {
            EXPECT_LT(distance_between(pixel(image, at, at), expected), 1e-3) << keys;
        }
    }
}

TEST_F(Textures, ASequencePlaysInTheOrderOfItsNumbersAndCanStartAtRandom) {
    folder.write("f_9.tga", tga_file(1, {{255, 0, 0}}));
    folder.write("f_10.tga", tga_file(1, {{0, 255, 0}}));
    EXPECT_LT(distance_between(pixel(with(R"("texture": "f_##.tga", "frame": 0.25)"), 0, 0),
                               {0.75, 0.25, 0}),
              1e-3);
    const glm::dvec3 radiance = total_radiance(
        render_emitters(R"({"spawn": [{"type": "burst", "count": 2000}], "initial": {"size": 4},
        "renderers": [{"type": "billboard", "texture": "f_#.tga", "frame": 0, "random_start": true}]})",
                        folder));
    EXPECT_NEAR(radiance.r / (radiance.r + radiance.g), 0.5, 0.04);
}

TEST_F(Textures, AlphaFromBrightnessReproducesTheImageOverBlack) {
    for (const int grey : {16, 64, 128, 255}) {
        folder.write("drawn.tga", tga_file(1, {{grey, grey / 2, 0}}));
        // A driver may decode an sRGB texel to anything within half a level.
        const glm::vec3 drawn = pixel(with(R"("texture": "drawn.tga")"), 0, 0);
        EXPECT_NEAR(255 * linear_to_srgb(drawn.r), grey, 0.5);
        EXPECT_NEAR(255 * linear_to_srgb(drawn.g), std::floor(grey / 2.0), 0.5);
        for (const char* blend : {"additive", "alpha", "premultiplied"}) {
            const Image image = with(fmt::format(
                R"("texture": "drawn.tga", "texture_alpha": "brightness", "blend": "{}")", blend));
            EXPECT_LT(distance_between(pixel(image, 0, 0), drawn), 2e-3 * drawn.r) << grey << blend;
        }
    }
}

TEST_F(Textures, AnAxisThatNeitherScrollsNorRepeatsDoesNotWrap) {
    folder.write("top.tga", tga_file(1, {glm::ivec3{255}, glm::ivec3{0}}));
    for (const char* keys :
         {R"("scroll": [1, 0])", R"("tiling": [3, 1])", R"("tiling": [-1, 1])"}) {
        const Image image = with(fmt::format(R"("texture": "top.tga", {})", keys));
        EXPECT_NEAR(pixel(image, 0, 9).r, 1, 1e-3) << keys;
        EXPECT_EQ(pixel(image, 0, -10).r, 0) << keys;
    }
    const Image upright = with(R"("texture": "halves.tga", "tiling": [1, 3])");
    EXPECT_EQ(pixel(upright, -10, 0).r, 0);
    const Image repeated = with(R"("texture": "halves.tga", "tiling": [2, 1])");
    EXPECT_GT(pixel(repeated, -10, 0).r, 0.1) << "this one does wrap";
    EXPECT_NEAR(pixel(repeated, -3, 0).r, 1, 1e-3);
    EXPECT_EQ(pixel(repeated, 2, 0).r, 0);
}

TEST_F(Textures, ScrollDissolveMapAndTakeAlphaFromBrightness) {
    const auto sides = [&](std::string_view keys) {
        const Image image = render_emitters(
            square_billboard("[0, 0, -1]", "[0, 0, 1, 1]", R"("blend": "cutout")") + "," +
                square_billboard("0", "[1, 1, 1, 1]", fmt::format(R"("blend": "alpha", {})", keys)),
            folder);
        return std::pair{pixel(image, -5, 0), pixel(image, 5, 0)};
    };
    const glm::vec3 black{0};
    const glm::vec3 white{1};
    const glm::vec3 blue{0, 0, 1};
    EXPECT_EQ(sides(R"("texture": "halves.tga")"), std::pair(black, white));
    EXPECT_EQ(sides(R"("texture": "halves.tga", "scroll": [1, 0])"), std::pair(white, black));
    EXPECT_EQ(sides(R"("texture": "halves.tga", "texture_alpha": "brightness")"),
              std::pair(blue, white));
    const auto [dark, radiance] = sides(
        R"("texture": "halves.tga", "gradient_map": {"gradient": [[0, [1, 0, 0, 1]], [1, [0, 1, 0, 0.5]]]})");
    EXPECT_LT(distance_between(dark, {1, 0, 0}) + distance_between(radiance, {0, 0.5, 0.5}), 1e-3);

    EXPECT_NEAR(total_radiance(with(R"("dissolve": 0)")).r, 400, 0.01);
    EXPECT_NEAR(total_radiance(with(R"("dissolve": 0.5, "dissolve_texture": "halves.tga")")).r, 200,
                25);
    EXPECT_NEAR(total_radiance(with(R"("dissolve": 1)")).r, 0, 0.01);
}

TEST(Blending, ACutoutIsOpaqueWhereAlphaReachesItsCutoff) {
    for (const double cutoff : {0.29, 0.31}) {
        const std::string keys = fmt::format(R"("blend": "cutout", "cutoff": {})", cutoff);
        EXPECT_EQ(pixel(render_emitters(square_billboard("0", "[1, 1, 1, 0.3]", keys)), 0, 0).r,
                  cutoff < 0.3 ? 1 : 0);
    }
}

} // namespace
} // namespace mote::test
