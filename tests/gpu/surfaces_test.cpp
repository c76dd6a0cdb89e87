#include "sim/sorter.hpp"
#include "support/asset_files.hpp"
#include "support/gpu.hpp"
#include "support/pictures.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>
#include <random>

namespace mote::test {
namespace {

Image light_of(std::string_view emitters, const Folder& folder = {}) {
    return Scene{folder, emitters, metre_pixels}.play_to(0.5).light(picture_size);
}

TEST(Sort, EqualsAStableSortAtEveryAwkwardLength) {
    std::mt19937 random{5};
    Sorter sorter{gpu()};
    for (const std::uint32_t count :
         {0U, 1U, 63U, 65U, 255U, 257U, 4095U, 4096U, 4097U, 65535U, 65537U, 1000000U}) {
        std::vector<glm::uvec2> pairs;
        for (std::uint32_t i = 0; i < count; ++i) {
            pairs.emplace_back(random() % (count / 3 + 1) * 2654435769U, i);
        }
        sorter.unsorted(count + 5000).write(pairs);
        const gl::Buffer length{gpu(), gl::Texel::Uint, std::vector{count}};
        const auto sorted = sorter.sort(length).read<glm::uvec2>(0, count);
        std::ranges::stable_sort(pairs, {}, [](const glm::uvec2& pair) { return pair.x; });
        EXPECT_TRUE(sorted == pairs) << count;
    }
}

TEST(Blending, EachModeCombinesWithWhatIsBehindByItsFormula) {
    const std::string behind = card("[0, 0, -5]", "[0.2, 0.4, 0.8, 1]", R"("blend": "cutout")");
    for (const auto& [blend, expected] : {std::pair{"additive", glm::vec3{0.8, 0.55, 0.8}},
                                          {"alpha", {0.65, 0.25, 0.2}},
                                          {"premultiplied", {0.85, 0.3, 0.2}},
                                          {"multiply", {0.17, 0.16, 0.2}},
                                          {"cutout", {0.8, 0.2, 0}}}) {
        EXPECT_LT(apart(pixel(light_of(card("0", "[0.8, 0.2, 0, 0.75]",
                                            fmt::format(R"("blend": "{}")", blend)) +
                                       "," + behind),
                              0, 0),
                        expected),
                  1e-4)
            << blend;
    }
}

TEST(Blending, AGradientMapsAlphaAboveOneCoversNoMoreThanAll) {
    const std::string behind = card("[0, 0, -5]", "[0.2, 0.4, 0.8, 1]", R"("blend": "cutout")");
    const std::string mapped =
        card("0", "[1, 1, 1, 1]", R"("blend": "alpha", "gradient_map": [0.5, 0.25, 0, 3])");
    EXPECT_LT(apart(pixel(light_of(mapped + "," + behind), 0, 0), {0.5, 0.25, 0}), 1e-4);
}

TEST(Order, ThePixelIsTheNearestOfManySpritesFromEitherSide) {
    Scene scene{
        R"x({"spawn": [{"type": "burst", "count": 5000}], "shape": {"type": "line", "from": [0, 0, -9], "to": [0, 0, 9]},
        "initial": {"size": 4, "color": {"expression": "[position.z + 10, 0, 0]"}}, "renderers": [{"type": "billboard", "blend": "alpha", "profile": "square"}]})x",
        metre_pixels};
    const Particles all = scene.play_to(0.1).particles();
    const auto [back, front] =
        std::ranges::minmax(all, {}, [](const ParticleRecord& p) { return p.position.z; });
    EXPECT_EQ(pixel(scene.light(picture_size), 0, 0).r, front.color.r);
    scene.effect.camera.position.z = -50;
    EXPECT_EQ(pixel(scene.light(picture_size), 0, 0).r, back.color.r);
}

TEST(Order, HoldsWithMoreRoomThanAStorageBlockCanIndex) {
    Scene scene{R"({"capacity": 17000000, "spawn": [{"type": "burst", "count": 1}],
        "initial": {"size": 4, "color": [1, 0, 0, 1]}, "renderers": [{"type": "billboard", "blend": "alpha", "profile": "square"}]})",
                metre_pixels};
    EXPECT_EQ(pixel(scene.play_to(0.1).light(picture_size), 0, 0).r, 1);
}

TEST(Order, LayersHoldThroughAFullOrbitAndWithinOneTheNearerEmitterWins) {
    const std::string red = card("[3, 0, 0]", "[1, 0, 0, 1]", R"("blend": "alpha")");
    Scene layered{card("[-3, 0, 0]", "[0, 1, 0, 1]", R"("blend": "alpha", "layer": 1)") + "," +
                      red + "," + card("0", "[0, 0, 1, 1]", R"("layer": -1)"),
                  metre_pixels};
    Scene level{card("[-3, 0, 0]", "[0, 1, 0, 1]", R"("blend": "alpha")") + "," + red,
                metre_pixels};
    for (int turn = 0; turn < 12; ++turn) {
        layered.effect.camera.position = level.effect.camera.position = {
            50 * std::cos(turn / 2.0 + 0.2), 0, 50 * std::sin(turn / 2.0 + 0.2)};
        EXPECT_EQ(pixel(layered.play_to(0.1).light(picture_size), 0, 0), (glm::vec3{0, 1, 0}));
        EXPECT_EQ(pixel(level.play_to(0.1).light(picture_size), 0, 0).r,
                  level.effect.camera.position.x > 0 ? 1 : 0);
    }
}

TEST(Solids, HideSplatsQuadsAndSortedSpritesAndSoftOnesFadeBeforeThem) {
    const std::string wall = card("0", "[0, 0, 0, 1]", R"("blend": "cutout")") + ",";
    for (const auto& [size, keys] : {std::pair{2, R"("blend": "additive")"},
                                     {10, R"("blend": "additive")"},
                                     {10, R"("blend": "alpha")"}}) {
        EXPECT_EQ(total_light(light_of(wall + card("[0, 0, -11]", "[1, 1, 1, 1]", keys, size))).r,
                  0)
            << keys;
        EXPECT_NEAR(total_light(light_of(wall + card("[0, 0, 1]", "[1, 1, 1, 1]", keys, size))).r,
                    size * size, 0.01)
            << keys;
    }
    EXPECT_NEAR(
        pixel(light_of(wall + card("[0, 0, 1]", "[1, 1, 1, 1]", R"("softness": 4)")), 0, 0).r, 0.25,
        1e-3);
    EXPECT_NEAR(pixel(light_of(card("[0, 0, 47]", "[1, 1, 1, 1]", R"("near_fade": 4)")), 0, 0).r,
                0.5, 1e-3);
}

TEST(Facing, AspectAndPivotPlaceTheQuad) {
    const auto covered = [](std::string_view keys, std::string_view members = "") {
        return lit_box(light_of(lone(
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

TEST(SortedSprites, ConserveLightWhenTinyOrBlurredAndShowFromBeyondTheEdge) {
    Scene dust{
        R"({"spawn": [{"type": "burst", "count": 2000}], "shape": {"type": "box", "size": 30}, "initial": {"size": {"min": 0.2, "max": 3}, "speed": 400},
        "renderers": [{"type": "billboard", "aspect": 1}]})",
        metre_pixels};
    const double area =
        2000 * mean_of(dust.play_to(1 / 60.0).particles(), [](const ParticleRecord& p) {
            return p.size * p.size * std::numbers::pi / 12;
        });
    EXPECT_NEAR(total_light(dust.light(picture_size)).r / area, 1, 0.02);

    for (const char* keys : {R"("blend": "additive")", R"("blend": "alpha")"}) {
        EXPECT_NEAR(total_light(light_of(card("[39, 0, 0]", "[1, 1, 1, 1]", keys))).r, 3 * 20, 0.01)
            << "its centre is outside the picture";
    }
}

TEST(Culling, KeepsAStreakWhoseHeadHasLeftThePicture) {
    for (const char* keys : {R"("motion_blur": 30)", R"("motion_blur": 30, "aspect": 1)"}) {
        const std::string runner =
            lone("", R"("size": 2, "velocity": [80, 0, 0])",
                 fmt::format(R"("renderers": [{{"type": "billboard", "profile": "square", {}}}])",
                             keys));
        // It ends at 40 m, and the picture at 32.
        EXPECT_NEAR(total_light(light_of(runner)).r, 4 * 32 / 40.0, 0.08) << keys;
    }
}

TEST(SlowSteps, StillChangeSizeAndColourOnEveryFrame) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"size": 60}, "modules": [{"type": "size_over_life"}, {"type": "color_over_life"}],
        "renderers": [{"type": "billboard", "blend": "alpha"}]})",
        std::string{metre_pixels} + R"(, "step_rate": 30)"};
    for (int frame = 1; frame <= 20; ++frame) {
        scene.simulation().advance(1 / 144.0);
        EXPECT_NEAR(total_light(scene.light(picture_size)).r / (300 * std::numbers::pi),
                    std::pow(1 - frame / 144.0, 3), 1e-3);
    }
}

TEST(PointsAndLines, KeepTheirWidthInPixelsAtAnyDistance) {
    for (const int distance : {10, 40}) {
        const std::string view = fmt::format(
            R"("camera": {{"position": [0, 0, {}], "target": [0, 0, 0], "fov": 90}})", distance);
        EXPECT_EQ(lit_box(Scene{
                      lone("", "", R"("renderers": [{"type": "point_sprite", "pixels": 4}])"), view}
                              .play_to(0.5)
                              .light(picture_size)),
                  (glm::ivec4{-2, -2, 2, 2}));
        Scene line{lone("", R"("velocity": [10, 0, 0])",
                        R"("renderers": [{"type": "line_sprite", "duration": 0.25}])"),
                   view};
        EXPECT_EQ(lit_box(line.play_to(0.5).light(picture_size)),
                  (glm::ivec4{80 / distance, -1, 160 / distance, 1}));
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

    Image with(std::string_view keys) { return light_of(card("0", "[1, 1, 1, 1]", keys), folder); }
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
            EXPECT_LT(apart(pixel(image, at, at), expected), 1e-3) << keys;
        }
    }
}

TEST_F(Textures, ASequencePlaysInTheOrderOfItsNumbersAndCanStartAtRandom) {
    folder.write("f_9.tga", tga_file(1, {{255, 0, 0}}));
    folder.write("f_10.tga", tga_file(1, {{0, 255, 0}}));
    EXPECT_LT(apart(pixel(with(R"("texture": "f_##.tga", "frame": 0.25)"), 0, 0), {0.75, 0.25, 0}),
              1e-3);
    const glm::dvec3 light = total_light(
        light_of(R"({"spawn": [{"type": "burst", "count": 2000}], "initial": {"size": 4},
        "renderers": [{"type": "billboard", "texture": "f_#.tga", "frame": 0, "random_start": true}]})",
                 folder));
    EXPECT_NEAR(light.r / (light.r + light.g), 0.5, 0.04);
}

TEST_F(Textures, ScrollDissolveMapAndTakeAlphaFromBrightness) {
    const auto sides = [&](std::string_view keys) {
        const Image image =
            light_of(card("[0, 0, -1]", "[0, 0, 1, 1]", R"("blend": "cutout")") + "," +
                         card("0", "[1, 1, 1, 1]", fmt::format(R"("blend": "alpha", {})", keys)),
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
    const auto [dark, light] = sides(
        R"("texture": "halves.tga", "gradient_map": {"gradient": [[0, [1, 0, 0, 1]], [1, [0, 1, 0, 0.5]]]})");
    EXPECT_LT(apart(dark, {1, 0, 0}) + apart(light, {0, 0.5, 0.5}), 1e-3);

    EXPECT_NEAR(total_light(with(R"("dissolve": 0)")).r, 400, 0.01);
    EXPECT_NEAR(total_light(with(R"("dissolve": 0.5, "dissolve_texture": "halves.tga")")).r, 200,
                25);
    EXPECT_NEAR(total_light(with(R"("dissolve": 1)")).r, 0, 0.01);
}

TEST(Trails, StayOnTheirOwnParticlesPathsAndFadeAfterThem) {
    // Each lane's particles run along X, and their slots are reused again and again.
    Scene scene{
        R"({"position": [-20, 0, 0], "rotation": [90, 0, 0], "spawn": [{"type": "rate", "rate": 900}], "shape": {"type": "grid", "size": [0, 0, 40], "cells": [1, 1, 3]},
        "initial": {"lifetime": {"min": 0.02, "max": 0.4}, "velocity": [100, 0, 0], "size": 2}, "renderers": [{"type": "trail", "profile": "square", "width": 1}]})",
        std::string{metre_pixels} + R"(, "duration": 2, "loop": false)"};
    const Image lanes = scene.play_to(2).light(picture_size);
    for (int y = -32; y < 32; ++y) {
        const bool on_lane = (y + 61) % 20 < 2;
        for (int x = -18; x < 10; ++x) {
            ASSERT_EQ(pixel(lanes, x, y).r > 0, on_lane) << x << ", " << y;
        }
    }
    const double after_death = total_light(scene.play_to(2.45).light(picture_size)).r;
    EXPECT_EQ(scene.slice().alive, 0U);
    EXPECT_GT(after_death, 0);
    EXPECT_LT(total_light(scene.play_to(2.7).light(picture_size)).r, after_death / 2);
    EXPECT_EQ(total_light(scene.play_to(3).light(picture_size)).r, 0);
    EXPECT_EQ(scene.slice("emitter/trail").dropped, 0U);
}

TEST(Trails, TaperAndFadeFromAHeadThatMovesBetweenSteps) {
    Scene scene{
        lone(
            "", R"("velocity": [40, 0, 0], "size": 16)",
            R"("position": [-30, 0, 0], "renderers": [{"type": "trail", "profile": "square", "duration": 1}])"),
        std::string{metre_pixels} + R"(, "step_rate": 10)"};
    scene.simulation().advance(1.25);
    const Image image = scene.light(picture_size);
    EXPECT_EQ(lit_box(image).z, 20);
    EXPECT_NEAR(pixel(image, 0, 0).r, 0.5, 0.02);
    EXPECT_GT(pixel(image, 0, 3).r, 0);
    EXPECT_EQ(pixel(image, 0, 5).r, 0);
}

TEST(Ribbons, JoinParticlesInBirthOrderButNotAcrossAJump) {
    Scene scene{
        R"({"spawn": [{"type": "rate", "rate": 20}], "initial": {"lifetime": 9, "size": 4}, "renderers": [{"type": "ribbon", "profile": "square"}],
        "position": {"curve": [[0, [-30, 0, 0]], [0.1, [-10, 0, 0]], [0.1, [10, 0, 0]], [0.2, [30, 0, 0]]]}})",
        metre_pixels};
    const Image image = scene.play_to(1).light(picture_size);
    EXPECT_NEAR(total_light(image).r, 2 * 18 * 4, 0.1);
    EXPECT_EQ(pixel(image, 0, 0).r, 0);
}

TEST(Meshes, ThatBlendShowTheirNearSideOverTheirFarOne) {
    const auto plain = [](std::string_view blend) {
        return light_of(
            lone("", R"("size": 40)",
                 fmt::format(R"("renderers": [{{"type": "mesh", "blend": "{}"}}])", blend)));
    };
    EXPECT_LT(apart(total_light(plain("alpha")), total_light(plain("cutout"))), 0.01);
}

TEST(Meshes, AreInstancedTurnedOnEveryFrameAndLitFromTheSun) {
    const Folder folder;
    folder.write("rod.obj", box_obj({0, 0, 0}, {1, 10, 1}));
    Scene rod{folder,
              lone(R"({"type": "tumble", "rate": [0, 0, 1800]})", R"("size": 40)",
                   R"("renderers": [{"type": "mesh", "mesh": "rod.obj"}])"),
              std::string{metre_pixels} + R"(, "step_rate": 30)"};
    rod.simulation().advance(0.05);
    EXPECT_EQ(lit_box(rod.light(picture_size)), (glm::ivec4{-20, -2, 20, 2}));

    Scene balls{
        R"({"spawn": [{"type": "burst", "count": 2}], "shape": {"type": "grid", "size": [32, 0, 0], "cells": [2, 1, 1]}, "initial": {"size": 30}, "renderers": [{"type": "mesh"}]})",
        std::string{metre_pixels} +
            R"(, "stage": {"sun": [1, 0, 0], "sunlight": [2, 2, 2, 1], "ambient": [0, 0, 0, 1]})"};
    const Image image = balls.play_to(0.1).light(picture_size);
    for (const int centre : {-16, 16}) {
        EXPECT_NEAR(pixel(image, centre + 7, 0).r, 1, 0.02) << "Lambert's cosine";
        EXPECT_EQ(pixel(image, centre - 7, 0).r, 0);
    }
}

} // namespace
} // namespace mote::test
