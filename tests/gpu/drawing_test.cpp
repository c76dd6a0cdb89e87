#include "export/picture_file.hpp"
#include "support/folder.hpp"
#include "support/scene.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <numbers>

namespace mote::test {
namespace {

constexpr int side = 96;
constexpr std::array paths{DrawPath::Auto, DrawPath::Billboard, DrawPath::Splat};
/// One metre is one pixel, and the origin is the picture's centre.
constexpr std::string_view flat_view =
    R"("camera": {"position": [0, 0, 50], "target": [0, 0, 0], "height": 96})";

struct Spot {
    double size = 1;
    glm::dvec2 streak{0};       ///< In pixels.
    glm::dvec2 head{0.3, 0.15}; ///< Where it is after one step.
    int count = 1;
    double scatter = 0;
    std::string look = R"("profile": "soft")";
    std::string color = "[2, 1, 0.5, 0.5]";

    /// The shutter is open for half of the one step that it takes.
    [[nodiscard]] Scene scene(DrawPath path, const std::filesystem::path& folder = {}) const {
        const glm::dvec2 start = head - 2.0 * streak;
        const std::string emitter = fmt::format(
            R"({{"position": [{}, {}, 0], "spawn": [{{"type": "burst", "count": {}}}],
            "shape": {{"type": "box", "size": {}}}, "initial": {{"size": {}, "velocity": [{}, {}, 0], "color": {}}},
            "renderers": [{{"type": "billboard", {}}}]}})",
            start.x, start.y, count, scatter, size, 120 * streak.x, 120 * streak.y, color, look);
        return Scene{make_effect(emitter, flat_view), path, folder};
    }

    [[nodiscard]] Image light(DrawPath path, const std::filesystem::path& folder = {}) const {
        return scene(path, folder).play_to(1 / 60.0).light({side, side});
    }
};

constexpr const char* square = R"("profile": "square")";

/// From the picture's centre, with y upward.
glm::dvec2 place_of(std::size_t pixel) {
    const std::size_t row = pixel / side;
    return {static_cast<double>(pixel % side) + 0.5 - side / 2.0,
            side / 2.0 - static_cast<double>(row) - 0.5};
}

glm::vec4 pixel_at(const Image& image, int x, int y) {
    const int index = (side / 2 - 1 - y) * side + side / 2 + x;
    return image.pixels.at(static_cast<std::size_t>(index));
}

/// The share of the red light that two pictures put in different pixels.
double difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        sum += std::abs(a.pixels[i].r - b.pixels[i].r);
    }
    return sum / (total_light(a).r + total_light(b).r);
}

/// The profile at a point, averaged over the shutter.
double exposure_at(const Spot& spot, double x, double y) {
    const int moments = spot.streak.x == 0 && spot.streak.y == 0 ? 1 : 36;
    const bool flat = spot.look == square;
    double sum = 0;
    for (int moment = 0; moment < moments; ++moment) {
        const double ago = (moment + 0.5) / moments;
        const double u = (x - spot.head.x + spot.streak.x * ago) / (spot.size / 2);
        const double v = (y - spot.head.y + spot.streak.y * ago) / (spot.size / 2);
        const double inside = 1 - u * u - v * v;
        sum += flat ? static_cast<double>(u * u < 1 && v * v < 1) : inside * std::max(inside, 0.0);
    }
    return sum / moments;
}

/// The definition, by brute force, with 8×8 samples in each pixel.
Image reference(const Spot& spot) {
    Image image{{side, side}, std::vector<glm::vec4>(std::size_t{side} * side)};
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const glm::dvec2 place = place_of(i);
        const bool near =
            glm::distance(place, spot.head) < glm::length(spot.streak) + spot.size + 1;
        for (int x = -7; near && x < 8; x += 2) {
            for (int y = -7; y < 8; y += 2) {
                image.pixels[i].r += static_cast<float>(
                    exposure_at(spot, place.x + x / 16.0, place.y + y / 16.0) / 64);
            }
        }
    }
    return image;
}

TEST(Light, IsColourTimesAlphaOverTheAreaOnEveryPathAtEverySizeAndShutter) {
    for (const DrawPath path : paths) {
        for (const bool is_square : {false, true}) {
            for (const double size : {0.1, 0.6, 1.3, 3.9, 4.2, 6.0, 8.5, 21.0}) {
                for (const glm::dvec2 streak : {glm::dvec2{0}, {0.7, 0.2}, {5, -5}, {-3, 24}}) {
                    Spot spot{.size = size, .streak = streak};
                    spot.look = is_square ? square : spot.look;
                    const double area = size * size * (is_square ? 1 : std::numbers::pi / 12);
                    EXPECT_LT(apart(total_light(spot.light(path)) / area, {1, 0.5, 0.25}), 0.015)
                        << fmt::format("path {}, {}, size {}, streak {}", static_cast<int>(path),
                                       spot.look, size, streak.x);
                }
            }
        }
    }
}

TEST(Sprites, TurnAnticlockwiseOnEveryFrameAndKeepTheirLight) {
    Scene scene{lone(R"({"type": "spin", "rate": 900})", R"("size": 40)",
                     R"("renderers": [{"type": "billboard", "profile": "square"}])"),
                std::string{flat_view} + R"(, "step_rate": 30)"};
    scene.simulation().advance(1 / 45.0);
    const Image image = scene.light({side, side});
    EXPECT_NEAR(total_light(image).r, 1600, 2);
    // After 20 degrees, which is between two steps, a corner points at 65.
    EXPECT_NEAR(pixel_at(image, 11, 23).r, 1, 1e-3);
    EXPECT_EQ(pixel_at(image, 23, 11).r, 0);
}

TEST(Light, OfCrowdsKeepsEachOnesColoursWhetherOrNotTheyShareAHue) {
    // They are too wide to be tapped. crowd_drawing_test.cpp has those that are.
    const auto crowd = [](std::string_view color, std::string_view modules) {
        return fmt::format(
            R"({{"spawn": [{{"type": "burst", "count": 4000}}], "shape": {{"type": "box", "size": 40}},
            "initial": {{"size": 3.6, "speed": 90, "color": {}}}, "modules": [{}],
            "renderers": [{{"type": "billboard"}}]}})",
            color, modules);
    };
    const Effect effect = make_effect(
        crowd("[2, 1, 0, 0.5]", R"({"type": "color_over_life"})") + "," +
            crowd("[0, 0.25, 1, 1]", "") + "," +
            crowd("[1, 1, 1, 1]", R"({"type": "color_over_life", "color": [0, 1, 0.5, 1]})") + "," +
            crowd(R"({"min": [0, 0, 0, 1], "max": [1, 1, 1, 1]})", ""),
        flat_view);
    const Image splatted = Scene{effect, DrawPath::Auto}.play_to(0.1).light({side, side});
    const Image quads = Scene{effect, DrawPath::Billboard}.play_to(0.1).light({side, side});
    ASSERT_GT(total_light(quads).b, 1000);
    for (std::size_t i = 0; i < quads.pixels.size(); ++i) {
        ASSERT_LT(apart(splatted.pixels[i], quads.pixels[i]), 0.02) << "pixel " << i;
    }
}

TEST(Light, FromParticlesFarSmallerThanAPixelIsNotRoundedAway) {
    // Each gives a fortieth of the splat buffer's smallest unit, or less.
    const Spot dust{
        .size = 0.0006, .streak = {2, 1}, .count = 200000, .scatter = 60, .look = square};
    for (const DrawPath path : paths) {
        EXPECT_LT(apart(total_light(dust.light(path)) / (200000 * 0.0006 * 0.0006), {1, 0.5, 0.25}),
                  0.02);
    }
}

TEST(Light, InAThickGlowKeepsAddingAndSaturatesInsteadOfWrapping) {
    Spot glow{.head = {0.5, 0.5}, .count = 30000, .look = square};
    for (const DrawPath path : paths) {
        EXPECT_NEAR(pixel_at(glow.light(path), 0, 0).r, 30000, 30);
    }
    glow.color = "[7, 1, 0, 1]";
    const glm::vec4 burnt = pixel_at(glow.light(DrawPath::Auto), 0, 0);
    EXPECT_EQ(burnt.r, 65536);
    EXPECT_NEAR(burnt.g, 30000, 30);
}

TEST(Light, FollowsPerspectiveAndNotResolution) {
    Scene scene{
        R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"size": 0.2}, "renderers": [{"type": "billboard", "profile": "square"}]})",
        R"("camera": {"position": [0, 0, 5], "target": [0, 0, 0], "fov": 90})"};
    scene.play_to(0.1);
    for (const int height : {20, 400}) {
        // The view is 10 m high where the particle is.
        EXPECT_NEAR(total_light(scene.light({2 * height, height})).r / (height * height),
                    0.02 * 0.02, 2e-6);
    }
    scene.effect.camera = {.position = {0, 0, 5}, .target = {0, 0, 10}};
    EXPECT_EQ(total_light(scene.light({40, 20})).r, 0) << "nothing behind the camera is drawn";
}

TEST(Sprites, MatchABruteForcePictureOnBothSidesOfTheSwitchBetweenPaths) {
    for (const bool is_square : {false, true}) {
        for (const double size : {2.0, 3.75, 4.25, 6.0, 10.0}) {
            for (const glm::dvec2 streak : {glm::dvec2{0}, {9, 0}, {7, -4}}) {
                Spot spot{.size = size, .streak = streak, .head = {0.25, 0.125}};
                spot.look = is_square ? square : spot.look;
                // A small slanted streak is cut into columns, so its ends are sheared.
                const double allowed = streak.y == 0 ? 0.03 : is_square ? 0.1 : 0.05;
                EXPECT_LT(difference(spot.light(DrawPath::Auto), reference(spot)), allowed)
                    << fmt::format("{}, size {}, streak {}", spot.look, size, streak.x);
            }
        }
    }
}

TEST(Sprites, DoNotPopWhenZoomingMovesThemToTheOtherPath) {
    for (const char* look : {R"("profile": "soft")", square, R"("texture": "builtin:star")"}) {
        const Spot splatted{.size = 3.999, .streak = {3, 1}, .look = look};
        const Spot billboard{.size = 4.001, .streak = {3, 1}, .look = look};
        EXPECT_LT(difference(splatted.light(DrawPath::Auto), billboard.light(DrawPath::Auto)),
                  0.002)
            << look;
    }
}

TEST(Sprites, OfMixedSizesAreEachDrawnOnceAndAlikeOnEveryPath) {
    // Wider than the picture, so that culling at its edges is covered too.
    const Effect crowd = make_effect(
        R"({"spawn": [{"type": "burst", "count": 3000}], "shape": {"type": "box", "size": [130, 130, 1]},
        "initial": {"size": {"mean": 2, "deviation": 2}, "speed": {"min": 0, "max": 1500}, "spread": 180}, "renderers": [{"type": "billboard"}]})",
        flat_view);
    const auto light = [&](DrawPath path) {
        return Scene{crowd, path}.play_to(1 / 60.0).light({side, side});
    };
    const Image quads = light(DrawPath::Billboard);
    EXPECT_LT(difference(light(DrawPath::Auto), quads), 1e-3);
    EXPECT_LT(difference(light(DrawPath::Splat), quads), 1e-3);
}

TEST(Sprites, AStreakIsUnbrokenAndAsLongAsHalfAStepsTravel) {
    for (const DrawPath path : paths) {
        const Image image =
            Spot{.size = 0.5, .streak = {20, 0}, .head = {10, 0.5}, .look = square}.light(path);
        for (int x = -9; x < 9; ++x) {
            EXPECT_NEAR(pixel_at(image, x, 0).r, 0.25 / 20, 1e-4) << x;
        }
        EXPECT_LT(pixel_at(image, -12, 0).r + pixel_at(image, 11, 0).r, 1e-4);
    }
}

TEST(Sprites, ATextureIsUprightAndGivesItsMeanLightAtEverySize) {
    constexpr std::size_t texels = 32;
    Image quarters{{texels, texels}, {}};
    for (std::size_t i = 0; i < texels * texels; ++i) {
        const bool top = i / texels < texels / 2;
        quarters.pixels.emplace_back(top && i % texels < texels / 2, top ? 0 : 0.2158F, 0, 1);
    }
    const Folder folder;
    ASSERT_TRUE(save_picture(quarters, PictureFormat::Png, folder / "quarters.png"));

    Spot spot{.size = 40, .look = R"("texture": "quarters.png")", .color = "[1, 1, 1, 1]"};
    const Image large = spot.light(DrawPath::Auto, folder.path());
    EXPECT_LT(apart(pixel_at(large, -10, 10), {1, 0, 0}), 1e-3);
    EXPECT_LT(apart(pixel_at(large, 10, 10), {0, 0, 0}), 1e-3);
    EXPECT_LT(apart(pixel_at(large, 10, -10), {0, 0.2158, 0}), 1e-3);

    for (const double size : {0.3, 3.0, 6.0, 9.0, 40.0}) {
        for (const glm::dvec2 streak : {glm::dvec2{0}, {11, 6}}) {
            spot.size = size;
            spot.streak = streak;
            EXPECT_NEAR(total_light(spot.light(DrawPath::Auto, folder.path())).r / (size * size),
                        0.25, 0.25 * 0.03)
                << size;
        }
    }
}

TEST(Sprites, EachInstanceIsDrawnWithItsOwnTransform) {
    Scene scene = Spot{.size = 2, .head = {0, 0}, .look = square}.scene(DrawPath::Auto);
    glm::mat4 moved{3};
    moved[3] = {20, -10, 0, 1};
    scene.simulation().add_instance({}, moved);
    scene.simulation().advance(0.1);
    const Image image = scene.light({side, side});
    EXPECT_NEAR(total_light(image).r, 2 * 2 + 6 * 6, 0.01);
    EXPECT_NEAR(pixel_at(image, 22, -12).r, 1, 1e-3);
}

TEST(Picture, BloomSpreadsABrightSpotAndToneMappingBurnsItToWhite) {
    const auto picture = [](const char* color) {
        return Spot{.size = 4, .head = {0, 20}, .color = color}
            .scene(DrawPath::Auto)
            .play_to(0.1)
            .picture({side, side});
    };
    const Image dark = picture("[0, 0, 0, 1]");
    const Image bright = picture("[900, 0, 0, 1]");
    EXPECT_LT(apart(pixel_at(bright, 0, 20), {1, 1, 1}), 0.01);
    EXPECT_GT(pixel_at(bright, 6, 20).r, pixel_at(bright, 14, 20).r + 0.1);
    EXPECT_GT(pixel_at(bright, 14, 20).r, pixel_at(dark, 14, 20).r + 0.02);
    EXPECT_EQ(pixel_at(bright, 14, 20).g, pixel_at(dark, 14, 20).g);
}

} // namespace
} // namespace mote::test
