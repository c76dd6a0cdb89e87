#include "support/images.hpp"

#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>
#include <gtest/gtest.h>

#include <numbers>

namespace mote::test {
namespace {

using std::numbers::pi;

std::string scene_settings(std::string_view scene_keys,
                           std::string_view view = pixel_per_metre_camera) {
    return fmt::format(R"({}, "stage": {{{}}})", view, scene_keys);
}

constexpr std::string_view from_above =
    R"("camera": {"position": [0, 50, 0], "target": [0, 0, 0], "height": 64})";

/// Returns an emitter of a uniform slab of 40 × 40 × 10 m and 16,000 kg.
std::string slab(std::string_view keys, std::string_view color = "[1, 1, 1, 1]") {
    return fmt::format(
        R"({{"spawn": [{{"type": "burst", "count": 16000}}], "shape": {{"type": "grid", "size": [39, 39, 9], "cells": [40, 40, 10]}},
        "initial": {{"size": 3, "color": {}}}, "renderers": [{{"type": "volume", "resolution": 32, {}}}]}})",
        color, keys);
}

TEST(Volumes, ASlabFollowsBeerLambertEmitsAndIsClippedByOpaqueDepth) {
    const auto centre = [](const std::string& emitters) {
        return pixel(
            Scene{emitters, pixel_per_metre_camera}.play_to(0.1).render_hdr(test_image_size), 0, 0);
    };
    const std::string glowing = slab(R"("extinction": 0.15, "lit": 0)", "[0, 2, 0, 1]") + ",";
    const glm::vec3 through =
        centre(glowing + square_billboard("[0, 0, -20]", "[1, 0, 0, 1]", R"("blend": "cutout")"));
    EXPECT_NEAR(through.r, std::exp(-1.5), 0.005);
    EXPECT_NEAR(through.g, 2 * (1 - std::exp(-1.5)), 0.01);
    EXPECT_NEAR(
        centre(glowing + square_billboard("[0, 0, 1]", "[1, 0, 0, 1]", R"("blend": "cutout")")).r,
        std::exp(-0.6), 0.01);
}

TEST(Volumes, HoldAllOfTheirParticlesMass) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 3000}], "shape": {"type": "sphere", "radius": 18}, "initial": {"size": {"min": 0, "max": 9}, "mass": {"min": 1, "max": 5}},
        "renderers": [{"type": "volume", "extinction": 0.1, "lit": 0}]})",
        pixel_per_metre_camera};
    const double mass = 3000 * mean_of(scene.play_to(0.1).particles(),
                                       [](const ParticleRecord& p) { return p.mass; });
    double optical_depth = 0;
    for (const glm::vec4& radiance : scene.render_hdr(test_image_size).pixels) {
        optical_depth -= std::log(1 - radiance.r);
    }
    EXPECT_NEAR(optical_depth / 0.1 / mass, 1, 0.01);
}

TEST(Shadows, DarkenTheFarSideOfAVolumeAndOfOtherEmittersParticles) {
    Scene scene{
        slab(R"("extinction": 0.1)") + "," +
            square_billboard("[-27, 10, 0]", "[1, 1, 1, 1]", R"("lit": 1)", 4) + "," +
            square_billboard("[-27, 28, 0]", "[1, 1, 1, 1]", R"("lit": 1)", 4),
        scene_settings(R"("sun": [1, 0, 0], "sunlight": [1, 1, 1, 1], "ambient": [0, 0, 0, 1])")};
    const Image image = scene.play_to(0.1).render_hdr(test_image_size);
    EXPECT_GT(pixel(image, 15, 0).r, 3 * pixel(image, -15, 0).r);
    EXPECT_GT(pixel(image, -27, 28).r, 5 * pixel(image, -27, 10).r);
}

TEST(Shadows, FallOnTheFloorAwayFromTheSunWithTheSmokesOpticalDepth) {
    Scene scene{
        R"({"position": [15, 30, 0], "spawn": [{"type": "burst", "count": 1}], "initial": {"size": 12, "color": [0, 0, 0, 0.5]},
        "renderers": [{"type": "billboard", "blend": "alpha", "shadow": 1}]})",
        scene_settings(
            R"("floor": true, "grid": false, "sun": [1, 1, 0], "sunlight": [1, 1, 1, 1], "ambient": [0, 0, 0, 1])",
            from_above)};
    const Image image = scene.play_to(0.1).render_hdr(test_image_size, {scene.effect.scene});
    const float open = pixel(image, 30, 30).r;
    EXPECT_NEAR(open, 0.15 / std::sqrt(2), 0.005);
    EXPECT_LT(pixel(image, -15, 0).r, 0.7 * open);
    double optical_depth = 0;
    for (int n = 0; n < 32 * 32; ++n) {
        optical_depth -= std::log(pixel(image, n % 32 - 32, n / 32 - 16).r / open);
    }
    EXPECT_NEAR(optical_depth / std::sqrt(2) / (0.5 * 144 * pi / 12), 1, 0.03);
}

TEST(PointLights, ConserveIntensityFindTheirClustersAndLightTheFloor) {
    Scene scene{
        R"({"position": [0, 6, 0], "spawn": [{"type": "burst", "count": 1000}], "shape": {"type": "grid", "size": [40, 0, 0], "cells": [2, 1, 1]},
        "initial": {"size": 0.5, "color": [4, 2, 0, 0.5]}, "renderers": [{"type": "light", "intensity": 3}]})",
        scene_settings(
            R"("floor": true, "grid": false, "sunlight": [0, 0, 0, 1], "ambient": [0, 0, 0, 1])",
            from_above)};
    const Image image = scene.play_to(0.1).render_hdr(test_image_size, {scene.effect.scene});
    const double each = 500 * 2 * 0.25 * pi / 12 * 3;
    ASSERT_EQ(scene.point_lights().size(), 2U);
    for (const PointLight& point_light : scene.point_lights()) {
        EXPECT_LT(distance_between(glm::abs(point_light.position), {20, 6, 0}), 0.01);
        EXPECT_LT(distance_between(point_light.intensity, {each, each / 2, 0}), 0.1);
    }
    EXPECT_NEAR(pixel(image, 20, 0).r / (0.15 * each / (pi * 36)), 1, 0.06);
}

TEST(PointLights, SurroundARing) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 4000}], "shape": {"type": "ring", "radius": 10}, "renderers": [{"type": "light", "lamps": 4}]})"};
    static_cast<void>(scene.play_to(0.1).render_hdr({8, 8}));
    int quadrants = 0;
    for (const PointLight& point_light : scene.point_lights()) {
        EXPECT_GT(glm::length(point_light.position), 7);
        quadrants |=
            1 << ((point_light.position.x > 0 ? 2 : 0) + (point_light.position.z > 0 ? 1 : 0));
    }
    EXPECT_EQ(quadrants, 15);
}

TEST(Scale, AnEffectTwiceTheSizeFromTwiceAsFarGivesTheSameImage) {
    const Effect effect = make_effect(
        R"({"spawn": [{"type": "rate", "rate": 200}], "shape": {"type": "sphere"}, "initial": {"speed": 2, "size": 0.3}, "modules": [{"type": "spin"}],
        "renderers": [{"type": "billboard"}, {"type": "billboard", "blend": "alpha", "texture": "builtin:star", "lit": 1, "shadow": 1, "softness": 0.4, "near_fade": 9},
        {"type": "trail", "duration": 0.2}, {"type": "mesh", "mesh": "builtin:shard"}, {"type": "volume", "extinction": 0.02, "resolution": 24}, {"type": "light"}]})",
        R"("stage": {"sky": "day"})");
    Scene small{effect};
    Scene large{effect};
    large.simulation().remove_instance({});
    large.simulation().add_instance(effect.seed, glm::scale(glm::mat4{1}, glm::vec3{2}));
    large.effect.camera.position *= 2;
    large.effect.camera.target *= 2;
    const Image a = small.play_to(0.8).render_hdr(test_image_size);
    const Image b = large.play_to(0.8).render_hdr(test_image_size);
    double difference = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        difference += std::abs(a.pixels[i].r - b.pixels[i].r);
    }
    EXPECT_LT(difference / total_radiance(a).r, 0.002);
}

TEST(PostProcessing, ExposureBloomAndEachToneMappingFollowTheirFormulas) {
    Scene scene{square_billboard("0", "[0.5, 0.25, 0, 1]", R"("blend": "cutout")"),
                std::string{pixel_per_metre_camera} + R"(, "post": {"bloom": 0, "exposure": 1})"};
    scene.play_to(0.1);
    const double film = 1 - std::exp(-0.5);
    for (const auto& [mapping, green] :
         {std::pair{ToneMapping::Film, film},
          {ToneMapping::Contrast, 1.25 * film * film / (film + 0.25)},
          {ToneMapping::Reinhard, 0.25},
          {ToneMapping::Clip, 0.5}}) {
        scene.effect.post.tone_mapping = mapping;
        EXPECT_NEAR(srgb_to_linear(pixel(scene.render_ldr(test_image_size), 0, 0).g), green, 0.008);
    }
    const float beside = pixel(scene.render_ldr(test_image_size), 13, 0).r;
    scene.effect.post.bloom = 0.5;
    EXPECT_GT(pixel(scene.render_ldr(test_image_size), 13, 0).r, beside + 0.1);
}

TEST(Distortion, ShiftsTheImageBehindItAndNowhereElse) {
    const std::string stripe =
        square_billboard("[-30, 0, -5]", "[1, 1, 1, 1]", R"("blend": "cutout")", 60);
    const Image still =
        Scene{stripe, pixel_per_metre_camera}.play_to(0.1).render_ldr(test_image_size);
    const Image hot =
        Scene{stripe + "," +
                  square_billboard("0", "[1, 1, 1, 1]", R"("blend": "distort", "distortion": 6)"),
              pixel_per_metre_camera}
            .play_to(0.1)
            .render_ldr(test_image_size);
    int shifted = 0;
    for (int n = 0; n < 64 * 64; ++n) {
        const glm::ivec2 at{n % 64 - 32, n / 64 - 32};
        if (std::abs(pixel(hot, at.x, at.y).r - pixel(still, at.x, at.y).r) > 0.1) {
            ++shifted;
            ASSERT_TRUE(std::abs(at.x) <= 7 && std::abs(at.y) <= 10);
        }
    }
    EXPECT_GT(shifted, 8);
}

TEST(PreviewScene, HasASkyAFigureOfTheRightHeightAndVisibleColliders) {
    Scene scene{
        single_particle(
            R"({"type": "sphere_collider", "position": {"expression": "[time, 1, 0]"}, "radius": 0.25})"),
        R"("camera": {"position": [0, 1, 9], "target": [0, 1, 0], "height": 3.2}, "stage": {"figure": [-1, 0, 0], "ambient": [9, 0, 0, 1]})"};
    Image image = scene.play_to(1).render_hdr(test_image_size, {scene.effect.scene});
    for (glm::vec4& radiance : image.pixels) {
        radiance *= radiance.r > 0.5 ? 1 : 0;
    }
    EXPECT_EQ(visible_bounds(image), (glm::ivec4{-27, -20, -13, 16}));
    EXPECT_EQ(visible_bounds(
                  scene.render_hdr(test_image_size, {.draws_scene = false, .colliders = true})),
              (glm::ivec4{15, -5, 25, 5}));
    EXPECT_GT(pixel(scene.render_hdr(test_image_size, {{.sky = Sky::Day}}), 0, 20).b, 0.5);
}

} // namespace
} // namespace mote::test
