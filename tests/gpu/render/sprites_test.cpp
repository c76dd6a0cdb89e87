#include "export/writers/image_writer.hpp"
#include "support/folder.hpp"
#include "support/scene.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numbers>

namespace mote::test {
namespace {

constexpr int side = 96;
constexpr std::array paths{DrawPath::Auto, DrawPath::Billboard, DrawPath::Splat};
/// One metre is one pixel, and the origin is the image's centre.
constexpr std::string_view orthographic_camera =
    R"("camera": {"position": [0, 0, 50], "target": [0, 0, 0], "height": 96})";

struct TestSprite {
    double size = 1;
    glm::dvec2 streak{0};       ///< In pixels.
    glm::dvec2 head{0.3, 0.15}; ///< The position after one step.
    int count = 1;
    double scatter = 0;
    std::string renderer_keys = R"("profile": "soft")";
    std::string color = "[2, 1, 0.5, 0.5]";

    /// The scene runs for one step, and the shutter is open for half of that step.
    [[nodiscard]] Scene scene(DrawPath path, const std::filesystem::path& folder = {}) const {
        const glm::dvec2 start = head - 2.0 * streak;
        const std::string emitter = fmt::format(
            R"({{"position": [{}, {}, 0], "spawn": [{{"type": "burst", "count": {}}}],
            "shape": {{"type": "box", "size": {}}}, "initial": {{"size": {}, "velocity": [{}, {}, 0], "color": {}}},
            "renderers": [{{"type": "billboard", {}}}]}})",
            start.x, start.y, count, scatter, size, 120 * streak.x, 120 * streak.y, color,
            renderer_keys);
        return Scene{make_effect(emitter, orthographic_camera), path, folder};
    }

    [[nodiscard]] Image render_hdr(DrawPath path, const std::filesystem::path& folder = {}) const {
        return scene(path, folder).play_to(1 / 60.0).render_hdr({side, side});
    }
};

constexpr const char* square = R"("profile": "square")";

/// Returns a pixel's position relative to the image's centre, with y upward.
glm::dvec2 position_of(std::size_t pixel) {
    const std::size_t row = pixel / side;
    return {static_cast<double>(pixel % side) + 0.5 - side / 2.0,
            side / 2.0 - static_cast<double>(row) - 0.5};
}

glm::vec4 pixel_at(const Image& image, int x, int y) {
    const int index = (side / 2 - 1 - y) * side + side / 2 + x;
    return image.pixels.at(static_cast<std::size_t>(index));
}

/// Returns the fraction of the red radiance that two images put in different pixels.
double difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        sum += std::abs(a.pixels[i].r - b.pixels[i].r);
    }
    return sum / (total_radiance(a).r + total_radiance(b).r);
}

/// Returns the sprite's profile at a point, averaged over the shutter interval.
double exposure_at(const TestSprite& sprite, double x, double y) {
    const int moments = sprite.streak.x == 0 && sprite.streak.y == 0 ? 1 : 36;
    const bool flat = sprite.renderer_keys == square;
    double sum = 0;
    for (int moment = 0; moment < moments; ++moment) {
        const double ago = (moment + 0.5) / moments;
        const double u = (x - sprite.head.x + sprite.streak.x * ago) / (sprite.size / 2);
        const double v = (y - sprite.head.y + sprite.streak.y * ago) / (sprite.size / 2);
        const double inside = 1 - u * u - v * v;
        sum += flat ? static_cast<double>(u * u < 1 && v * v < 1) : inside * std::max(inside, 0.0);
    }
    return sum / moments;
}

/// Renders the sprite by brute force, with 8×8 samples per pixel.
Image brute_force_image(const TestSprite& sprite) {
    Image image{{side, side}, std::vector<glm::vec4>(std::size_t{side} * side)};
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const glm::dvec2 position = position_of(i);
        const bool near =
            glm::distance(position, sprite.head) < glm::length(sprite.streak) + sprite.size + 1;
        for (int x = -7; near && x < 8; x += 2) {
            for (int y = -7; y < 8; y += 2) {
                image.pixels[i].r += static_cast<float>(
                    exposure_at(sprite, position.x + x / 16.0, position.y + y / 16.0) / 64);
            }
        }
    }
    return image;
}

TEST(Radiance, IsColourTimesAlphaOverTheAreaOnEveryPathAtEverySizeAndShutter) {
    for (const DrawPath path : paths) {
        for (const bool is_square : {false, true}) {
            for (const double size : {0.1, 0.6, 1.3, 3.9, 4.2, 6.0, 8.5, 21.0}) {
                for (const glm::dvec2 streak : {glm::dvec2{0}, {0.7, 0.2}, {5, -5}, {-3, 24}}) {
                    TestSprite sprite{.size = size, .streak = streak};
                    sprite.renderer_keys = is_square ? square : sprite.renderer_keys;
                    const double area = size * size * (is_square ? 1 : std::numbers::pi / 12);
                    EXPECT_LT(distance_between(total_radiance(sprite.render_hdr(path)) / area,
                                               {1, 0.5, 0.25}),
                              0.015)
                        << fmt::format("path {}, {}, size {}, streak {}", static_cast<int>(path),
                                       sprite.renderer_keys, size, streak.x);
                }
            }
        }
    }
}

TEST(Sprites, RotateAnticlockwiseOnEveryFrameAndConserveRadiance) {
    Scene scene{single_particle(R"({"type": "spin", "rate": 900})", R"("size": 40)",
                                R"("renderers": [{"type": "billboard", "profile": "square"}])"),
                std::string{orthographic_camera} + R"(, "step_rate": 30)"};
    scene.simulation().advance(1 / 45.0);
    const Image image = scene.render_hdr({side, side});
    EXPECT_NEAR(total_radiance(image).r, 1600, 2);
    // After 20 degrees, which is between two steps, a corner points at 65.
    EXPECT_NEAR(pixel_at(image, 11, 23).r, 1, 1e-3);
    EXPECT_EQ(pixel_at(image, 23, 11).r, 0);
}

TEST(Radiance, OfDenseEmittersKeepsTheirColoursWhetherOrNotTheyShareAHue) {
    // These sprites are too wide for the dense splat path, which dense_splats_test.cpp covers.
    const auto dense = [](std::string_view color, std::string_view modules) {
        return fmt::format(
            R"({{"spawn": [{{"type": "burst", "count": 4000}}], "shape": {{"type": "box", "size": 40}},
            "initial": {{"size": 3.6, "speed": 90, "color": {}}}, "modules": [{}],
            "renderers": [{{"type": "billboard"}}]}})",
            color, modules);
    };
    const Effect effect = make_effect(
        dense("[2, 1, 0, 0.5]", R"({"type": "color_over_life"})") + "," +
            dense("[0, 0.25, 1, 1]", "") + "," +
            dense("[1, 1, 1, 1]", R"({"type": "color_over_life", "color": [0, 1, 0.5, 1]})") + "," +
            dense(R"({"min": [0, 0, 0, 1], "max": [1, 1, 1, 1]})", ""),
        orthographic_camera);
    const Image splatted = Scene{effect, DrawPath::Auto}.play_to(0.1).render_hdr({side, side});
    const Image quads = Scene{effect, DrawPath::Billboard}.play_to(0.1).render_hdr({side, side});
    ASSERT_GT(total_radiance(quads).b, 1000);
    for (std::size_t i = 0; i < quads.pixels.size(); ++i) {
        ASSERT_LT(distance_between(splatted.pixels[i], quads.pixels[i]), 0.02) << "pixel " << i;
    }
}

TEST(Radiance, FromParticlesFarSmallerThanAPixelIsNotRoundedAway) {
    // Each particle contributes at most a fortieth of the splat buffer's smallest unit.
    const TestSprite dust{
        .size = 0.0006, .streak = {2, 1}, .count = 200000, .scatter = 60, .renderer_keys = square};
    for (const DrawPath path : paths) {
        EXPECT_LT(
            distance_between(total_radiance(dust.render_hdr(path)) / (200000 * 0.0006 * 0.0006),
                             {1, 0.5, 0.25}),
            0.02);
    }
}

TEST(Radiance, InADenseGlowAccumulatesAndSaturatesInsteadOfWrapping) {
    TestSprite glow{.head = {0.5, 0.5}, .count = 30000, .renderer_keys = square};
    for (const DrawPath path : paths) {
        EXPECT_NEAR(pixel_at(glow.render_hdr(path), 0, 0).r, 30000, 30);
    }
    glow.color = "[7, 1, 0, 1]";
    const glm::vec4 saturated = pixel_at(glow.render_hdr(DrawPath::Auto), 0, 0);
    EXPECT_EQ(saturated.r, 65536);
    EXPECT_NEAR(saturated.g, 30000, 30);
}

TEST(Radiance, FollowsPerspectiveAndNotResolution) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"size": 0.2}, "renderers": [{"type": "billboard", "profile": "square"}]})",
        R"("camera": {"position": [0, 0, 5], "target": [0, 0, 0], "fov": 90})"};
    scene.play_to(0.1);
    for (const int height : {20, 400}) {
        // The view is 10 m high where the particle is.
        EXPECT_NEAR(total_radiance(scene.render_hdr({2 * height, height})).r / (height * height),
                    0.02 * 0.02, 2e-6);
    }
    scene.effect.camera = {.position = {0, 0, 5}, .target = {0, 0, 10}};
    EXPECT_EQ(total_radiance(scene.render_hdr({40, 20})).r, 0)
        << "nothing behind the camera is drawn";
}

TEST(Sprites, MatchABruteForceImageOnBothSidesOfTheSwitchBetweenPaths) {
    for (const bool is_square : {false, true}) {
        for (const double size : {2.0, 3.75, 4.25, 6.0, 10.0}) {
            for (const glm::dvec2 streak : {glm::dvec2{0}, {9, 0}, {7, -4}}) {
                TestSprite sprite{.size = size, .streak = streak, .head = {0.25, 0.125}};
                sprite.renderer_keys = is_square ? square : sprite.renderer_keys;
                // A small slanted streak is cut into columns, so its ends are sheared.
                const double allowed = streak.y == 0 ? 0.03 : is_square ? 0.1 : 0.05;
                EXPECT_LT(difference(sprite.render_hdr(DrawPath::Auto), brute_force_image(sprite)),
                          allowed)
                    << fmt::format("{}, size {}, streak {}", sprite.renderer_keys, size, streak.x);
            }
        }
    }
}

TEST(Sprites, DoNotPopWhenZoomingMovesThemToTheOtherPath) {
    for (const char* renderer_keys :
         {R"("profile": "soft")", square, R"("texture": "builtin:star")"}) {
        const TestSprite splatted{.size = 3.999, .streak = {3, 1}, .renderer_keys = renderer_keys};
        const TestSprite billboard{.size = 4.001, .streak = {3, 1}, .renderer_keys = renderer_keys};
        EXPECT_LT(
            difference(splatted.render_hdr(DrawPath::Auto), billboard.render_hdr(DrawPath::Auto)),
            0.002)
            << renderer_keys;
    }
}

TEST(Sprites, OfMixedSizesAreEachDrawnOnceAndAlikeOnEveryPath) {
    // The emitter is wider than the image, so culling at the edges is covered too.
    const Effect dense = make_effect(
        R"({"spawn": [{"type": "burst", "count": 3000}], "shape": {"type": "box", "size": [130, 130, 1]},
        "initial": {"size": {"mean": 2, "deviation": 2}, "speed": {"min": 0, "max": 1500}, "spread": 180}, "renderers": [{"type": "billboard"}]})",
        orthographic_camera);
    const auto render = [&](DrawPath path) {
        return Scene{dense, path}.play_to(1 / 60.0).render_hdr({side, side});
    };
    const Image quads = render(DrawPath::Billboard);
    EXPECT_LT(difference(render(DrawPath::Auto), quads), 1e-3);
    EXPECT_LT(difference(render(DrawPath::Splat), quads), 1e-3);
}

TEST(Sprites, AStreakIsUnbrokenAndAsLongAsHalfAStepsTravel) {
    for (const DrawPath path : paths) {
        const Image image =
            TestSprite{.size = 0.5, .streak = {20, 0}, .head = {10, 0.5}, .renderer_keys = square}
                .render_hdr(path);
        for (int x = -9; x < 9; ++x) {
            EXPECT_NEAR(pixel_at(image, x, 0).r, 0.25 / 20, 1e-4) << x;
        }
        EXPECT_LT(pixel_at(image, -12, 0).r + pixel_at(image, 11, 0).r, 1e-4);
    }
}

TEST(Sprites, ATextureIsUprightAndKeepsItsMeanRadianceAtEverySize) {
    constexpr std::size_t texels = 32;
    Image quarters{{texels, texels}, {}};
    for (std::size_t i = 0; i < texels * texels; ++i) {
        const bool top = i / texels < texels / 2;
        quarters.pixels.emplace_back(top && i % texels < texels / 2, top ? 0 : 0.2158F, 0, 1);
    }
    const Folder folder;
    ASSERT_TRUE(save_image(quarters, ImageFormat::Png, folder / "quarters.png"));

    TestSprite sprite{
        .size = 40, .renderer_keys = R"("texture": "quarters.png")", .color = "[1, 1, 1, 1]"};
    const Image large = sprite.render_hdr(DrawPath::Auto, folder.path());
    EXPECT_LT(distance_between(pixel_at(large, -10, 10), {1, 0, 0}), 1e-3);
    EXPECT_LT(distance_between(pixel_at(large, 10, 10), {0, 0, 0}), 1e-3);
    EXPECT_LT(distance_between(pixel_at(large, 10, -10), {0, 0.2158, 0}), 1e-3);

    for (const double size : {0.3, 3.0, 6.0, 9.0, 40.0}) {
        for (const glm::dvec2 streak : {glm::dvec2{0}, {11, 6}}) {
            sprite.size = size;
            sprite.streak = streak;
            EXPECT_NEAR(total_radiance(sprite.render_hdr(DrawPath::Auto, folder.path())).r /
                            (size * size),
                        0.25, 0.25 * 0.03)
                << size;
        }
    }
}

TEST(Sprites, EachInstanceIsDrawnWithItsOwnTransform) {
    Scene scene =
        TestSprite{.size = 2, .head = {0, 0}, .renderer_keys = square}.scene(DrawPath::Auto);
    glm::mat4 moved{3};
    moved[3] = {20, -10, 0, 1};
    scene.simulation().add_instance({}, moved);
    scene.simulation().advance(0.1);
    const Image image = scene.render_hdr({side, side});
    EXPECT_NEAR(total_radiance(image).r, 2 * 2 + 6 * 6, 0.01);
    EXPECT_NEAR(pixel_at(image, 22, -12).r, 1, 1e-3);
}

TEST(PostProcessing, BloomSpreadsABrightSpotAndToneMappingSaturatesItToWhite) {
    const auto post_processed = [](const char* color) {
        return TestSprite{.size = 4, .head = {0, 20}, .color = color}
            .scene(DrawPath::Auto)
            .play_to(0.1)
            .render_ldr({side, side});
    };
    const Image dark = post_processed("[0, 0, 0, 1]");
    const Image bright = post_processed("[900, 0, 0, 1]");
    EXPECT_LT(distance_between(pixel_at(bright, 0, 20), {1, 1, 1}), 0.01);
    EXPECT_GT(pixel_at(bright, 6, 20).r, pixel_at(bright, 14, 20).r + 0.1);
    EXPECT_GT(pixel_at(bright, 14, 20).r, pixel_at(dark, 14, 20).r + 0.02);
    EXPECT_EQ(pixel_at(bright, 14, 20).g, pixel_at(dark, 14, 20).g);
}

} // namespace
} // namespace mote::test
