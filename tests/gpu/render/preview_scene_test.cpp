#include "assets/baked_character.hpp"
#include "support/asset_files.hpp"
#include "support/characters.hpp"
#include "support/images.hpp"
#include "support/playback.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace mote::test {
namespace {

class PreviewScenes : public testing::Test {
protected:
    PreviewScenes() {
        folder.write("two.motecharacter", bake(two_squares()));
        folder.write("level.obj",
                     "mtllib level.mtl\nusemtl moss\n" + box_obj({0, -1, -1}, {1, 1, 1}));
        folder.write("level.mtl", "newmtl moss\nKd 0 1 0\n");
    }

    /// The light comes from the camera, which shows ten pixels to a metre.
    Scene play(std::string_view emitters, std::string_view stage,
               std::string_view settings = R"("seed": 1)") {
        return {folder, emitters,
                fmt::format(
                    R"("camera": {{"position": [0, 0, 50], "target": [0, 0, 0], "height": 6.4}}, {},
            "stage": {{"sun": [0, 0, 1], "sunlight": [1, 1, 1], "ambient": [0, 0, 0], "grid": false, {}}})",
                    settings, stage)};
    }

    static Image draw(Scene& scene) {
        return scene.render_hdr(test_image_size, {scene.effect.scene});
    }

    Folder folder;
};

// It then spans x from -3 to -1, y from -2 to 2, and z from -2 to 2.
constexpr std::string_view placed_level =
    R"("level": "level.obj", "level_position": [-1, 0, 0], "level_rotation": [0, 180, 0], "level_scale": 2)";

TEST_F(PreviewScenes, ALevelHasItsBaseColourHidesParticlesAndTakesDecals) {
    Scene scene =
        play(square_billboard("[0, 0, -5]", "[0, 0, 1, 1]", R"("blend": "alpha")", 9) + R"(,
        {"spawn": [{"type": "burst", "count": 1}], "position": [-1, 1, 2], "rotation": [90, 0, 0], "initial": {"color": [1, 0, 0, 1], "size": 1},
         "renderers": [{"type": "decal", "profile": "square", "blend": "alpha", "lit": 0}]})",
             placed_level);
    const Image image = draw(scene.play_to(0.5));
    EXPECT_LT(distance_between(pixel(image, -20, -10), {0, 1, 0}), 1e-3);
    EXPECT_LT(distance_between(pixel(image, -12, 10), {1, 0, 0}), 0.02);
    EXPECT_LT(distance_between(pixel(image, -8, 10), {0, 0, 1}), 1e-3);
}

TEST_F(PreviewScenes, TheCharacterPlaysItsClipWhereTheTrackPutsIt) {
    Scene scene = play("", R"("character": true)",
                       R"("character": {"mesh": "two.motecharacter", "clip": "stretch"},
                       "preview_track": [{"time": 0, "type": "move", "position": [0, -2, 0]}])");
    const Image image = draw(scene.play_to(0.5));
    EXPECT_LT(distance_between(pixel(image, -5, -15), {1, 0, 0}), 1e-3);
    EXPECT_GT(pixel(image, 15, -5).g, 0.9);
    EXPECT_LT(pixel(image, 15, 1).g, 0.1);
}

TEST_F(PreviewScenes, SceneCollidersMeetTheLevelAndTheMovingCharacterRepeatably) {
    const auto thrown_from = [](std::string_view id, std::string_view position) {
        return single_particle(R"({"type": "scene_collider", "on_hit": "stick"})",
                               R"("velocity": [0, 0, -4])",
                               fmt::format(R"("id": "{}", "position": {})", id, position));
    };
    Scene scene =
        play(thrown_from("level", "[-2, 1, 3]") + ',' + thrown_from("arm", "[1.5, 0.5, 3]") + ',' +
                 thrown_from("free", "[0.5, -1, 3]"),
             std::string{placed_level} + R"(, "character": true)",
             R"("character": {"mesh": "two.motecharacter", "clip": "slide"})");
    expect_repeatable(scene, 0.9);
    EXPECT_NEAR(scene.only_particle("level").position.z, 2, 0.01);
    // They close at 6 m/s, and the depth is at most a step old.
    EXPECT_NEAR(scene.only_particle("arm").position.z, 1, 0.04);
    EXPECT_NEAR(scene.only_particle("free").position.z, -0.6, 1e-3);
}

TEST_F(PreviewScenes, ABackdropComesThroughEachToneMappingUnchanged) {
    folder.write("shot.tga",
                 tga_file(2, {{200, 120, 30}, {200, 120, 30}, {10, 60, 160}, {10, 60, 160}}));
    for (const char* mapping : {"film", "contrast", "reinhard", "clip"}) {
        Scene scene = play(
            "", R"("backdrop": "shot.tga")",
            fmt::format(R"("post": {{"bloom": 0, "exposure": 1, "tone_mapping": "{}"}})", mapping));
        const Image image = scene.render_ldr(test_image_size);
        EXPECT_LT(distance_between(255.0F * pixel(image, 0, 28), {200, 120, 30}), 2) << mapping;
        EXPECT_LT(distance_between(255.0F * pixel(image, 0, -28), {10, 60, 160}), 2) << mapping;
    }
}

TEST_F(PreviewScenes, MissingFilesAreLeftOut) {
    Scene scene = play(square_billboard("[0, 0, 0]", "[0, 0, 1, 1]", R"("blend": "alpha")", 9),
                       R"("level": "no.obj", "backdrop": "no.png", "character": true)",
                       R"("character": {"mesh": "no.glb"})");
    EXPECT_EQ(pixel(draw(scene.play_to(0.5)), 0, 0), glm::vec3(0, 0, 1));
}

} // namespace
} // namespace mote::test
