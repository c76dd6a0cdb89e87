#include "support/images.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <gtest/gtest.h>

#include <numbers>
#include <regex>

namespace mote::test {
namespace {

/// Sprites here are 32 pixels wide, as are the textures.
class Materials : public testing::Test {
protected:
    Materials() {
        // Read as data, its red and green are the coordinates at which it is sampled.
        write_texture("uv.ppm", [](glm::dvec2 uv) { return glm::dvec3{uv, 0.25}; });
    }

    template <class Color>
    void write_texture(const char* name, const Color& color) const {
        std::string file = "P6 32 32 255\n";
        for (int index = 0; index < 32 * 32; ++index) {
            const glm::dvec3 bytes =
                glm::round(255.0 * color((glm::dvec2{index % 32, index / 32} + 0.5) / 32.0));
            file += {static_cast<char>(static_cast<int>(bytes.r)),
                     static_cast<char>(static_cast<int>(bytes.g)),
                     static_cast<char>(static_cast<int>(bytes.b))};
        }
        folder.write(name, file);
    }

    /// Renders a white sprite at an age of half a second.
    [[nodiscard]] Image sprite(const std::string& keys) const {
        return render_emitters(square_billboard("0", "[1, 1, 1, 1]", keys, 32), folder);
    }

    Folder folder;
};

/// Compares each of the sprite's pixels with a function of its UV, which may return nothing.
template <class Expected>
testing::AssertionResult matches(const Image& image, const Expected& expected,
                                 double tolerance = 0.006) {
    int compared = 0;
    for (int y = -16; y < 16; ++y) {
        for (int x = -16; x < 16; ++x) {
            const std::optional<glm::dvec3> color = expected(glm::dvec2{x + 16.5, 15.5 - y} / 32.0);
            const glm::vec3 found = pixel(image, x, y);
            if (color && !(distance_between(found, *color) < tolerance)) {
                return testing::AssertionFailure()
                       << fmt::format("at {}, {}: {} {} {} instead of {} {} {}", x, y, found.r,
                                      found.g, found.b, color->r, color->g, color->b);
            }
            compared += color ? 1 : 0;
        }
    }
    return compared > 500 ? testing::AssertionSuccess()
                          : testing::AssertionFailure() << "few pixels were compared";
}

double saturated(double value) {
    return std::clamp(value, 0.0, 1.0);
}

/// What uv.ppm holds at some coordinates, if it clamps.
glm::dvec3 uv_texel(glm::dvec2 uv) {
    return {glm::clamp(uv, 0.5 / 32, 31.5 / 32), 0.25};
}

class EachTexture : public Materials, public testing::WithParamInterface<std::string> {
protected:
    /// Shows one of the three textures alone. A $ in `keys` stands for the prefix of its keys.
    [[nodiscard]] Image shown(const std::string& keys) const {
        const std::string prefix = GetParam() == "texture" ? "" : GetParam() + '_';
        return sprite(fmt::format(R"("{}": "uv.ppm", {})", GetParam(),
                                  std::regex_replace(keys, std::regex{"\\$"}, prefix)));
    }
};

TEST_P(EachTexture, IsRotatedTiledOffsetScrolledAndThenWrapped) {
    const Image image = shown(
        R"("$channel": "rgba", "$color_space": "data", "$uv_rotation": 90, "$tiling": [0.75, 0.5],
        "$uv_offset": {"mean": [1, 0], "curve": [[0, 0], [0.01, 0.5], [1, 0.5]]}, "$scroll": [0, 0.25], "$wrap_u": "mirror", "$wrap_v": "border")");
    EXPECT_TRUE(matches(image, [](glm::dvec2 uv) {
        // A quarter turn anticlockwise brings the texture's right edge to the top. The particle has
        // lived 0.5% of its life.
        const glm::dvec2 at =
            glm::dvec2{1 - uv.y, uv.x} * glm::dvec2{0.75, 0.5} - glm::dvec2{0.25, 0.125};
        return at.y < 0 ? glm::dvec3{0} : uv_texel({std::abs(at.x), at.y});
    }));
}

TEST_P(EachTexture, HasPolarCoordinatesNearestTexelsAndAnSrgbChannel) {
    const Image image = shown(
        R"("$channel": "red", "$color_space": "color", "$polar": true, "$filtering": "nearest")");
    EXPECT_TRUE(matches(
        image,
        [](glm::dvec2 uv) -> std::optional<glm::dvec3> {
            const double column =
                32 * glm::fract(std::atan2(uv.x - 0.5, 0.5 - uv.y) / (2 * std::numbers::pi));
            if (std::abs(column - std::round(column)) < 0.01) {
                return {}; // It is on the line between two texels.
            }
            return glm::dvec3{srgb_to_linear(static_cast<float>((std::floor(column) + 0.5) / 32))};
        },
        0.01));
}

INSTANTIATE_TEST_SUITE_P(Materials, EachTexture, testing::Values("texture", "mask", "noise"),
                         [](const auto& one) { return one.param; });

TEST_F(Materials, NoiseDistortsTheOthersAndAllThreeMultiplyByTheirStrengths) {
    write_texture("flat.ppm", [](glm::dvec2 /*uv*/) { return glm::dvec3{1, 0, 0.6}; });
    const Image image = sprite(
        R"("texture": "uv.ppm", "color_space": "data", "wrap_u": "repeat", "mask": "uv.ppm", "mask_channel": "green", "mask_strength": 0.5,
        "noise": "flat.ppm", "noise_channel": "blue", "noise_strength": 0.25, "distort_main": [0.25, 0.125], "distort_mask": [0, 0.5], "edge_fade": [0.25, 0])");
    EXPECT_TRUE(matches(image, [](glm::dvec2 uv) {
        return uv_texel({glm::fract(uv.x + 0.25), uv.y - 0.125}) *
               (0.5 + 0.5 * uv_texel(uv - 0.5).g) * 0.9 *
               glm::smoothstep(0.0, 0.25, std::min(uv.x, 1 - uv.x));
    }));
}

TEST_F(Materials, ErosionByARampAtAHalfLeavesItsBrighterHalfWithAGlowingEdge) {
    const Image image = sprite(
        R"("mask": "uv.ppm", "mask_channel": "red", "mask_strength": 0, "erosion": 0.5, "erosion_source": "mask", "erosion_softness": 0,
        "erosion_edge_color": [3, 0, 0, 1], "erosion_edge_width": 0.25)");
    EXPECT_TRUE(matches(
        image,
        [](glm::dvec2 uv) {
            return uv.x < 0.5 ? glm::dvec3{0}
                              : glm::mix(glm::dvec3{3, 0, 0}, glm::dvec3{1},
                                         saturated((uv.x - 0.5) / 0.25));
        },
        0.025));
}

TEST_F(Materials, ErosionByTheSpritesOwnAlphaReplacesIt) {
    const Image image = sprite(
        R"("texture": "uv.ppm", "color_space": "data", "channel": "green", "erosion": 0.25, "erosion_softness": 0.5)");
    EXPECT_TRUE(matches(
        image, [](glm::dvec2 uv) { return glm::dvec3{saturated((uv.y - 0.25) / 0.5)}; }, 0.01));
}

TEST_F(Materials, ExpressionsReadTheSurfaceTheParticleParametersAndTextures) {
    Scene scene{folder,
                single_particle(
                    "", R"("size": 32, "velocity": [0, 0, 3])",
                    R"x("renderers": [{"type": "billboard", "profile": "square", "motion_blur": 0,
        "mask": "uv.ppm", "mask_strength": 0, "pixel_alpha": {"expression": "view.z * mask_texture(1 - uv).g"},
        "pixel_color": {"expression": "[uv.x * gain, position.y + 16 + position.z, speed + 100 * life + time + id] / 8"}}])x"),
                std::string{pixel_per_metre_camera} + R"(, "parameters": {"gain": 5})"};
    EXPECT_TRUE(matches(
        scene.play_to(0.5).render_hdr(test_image_size),
        [](glm::dvec2 uv) {
            return glm::dvec3{5 * uv.x, 32 * (1 - uv.y) + 1.5, 4} / 8.0 * (1 - uv.y);
        },
        0.015));
}

TEST_F(Materials, ARandomValueIsOneNumberForEachParticle) {
    const Image image = render_emitters(
        R"x({"spawn": [{"type": "burst", "count": 8}], "initial": {"size": 8, "velocity": {"expression": "[16 * id - 56, 0, 0]"}},
        "renderers": [{"type": "billboard", "profile": "square", "motion_blur": 0, "pixel_color": {"min": [0, 0, 0, 1], "max": [1, 1, 1, 1]}}]})x");
    for (int x = -32; x < 24; x += 8) {
        EXPECT_EQ(pixel(image, x, -4), pixel(image, x + 7, 3));
        EXPECT_NE(pixel(image, x, 0), pixel(image, x + 8, 0));
    }
}

TEST_F(Materials, AModuleFileShadesEachPixelAndANanDrawsNothing) {
    folder.write("shade.glsl", R"(/* {"id": "shade", "stage": "material", "description": "A test.",
        "parameters": [{"name": "glow", "type": "number", "default": 1, "range": [0, 9], "description": "A test."}]} */
        void apply(Parameters self, inout SurfacePixel pixel) {
            pixel.texel *= pixel.uv.x;
            pixel.emission.b = self.glow;
        })");
    Scene scene{
        folder,
        single_particle(R"x({"type": "shade", "glow": {"expression": "sqrt(0.75 - uv.y)"}})x",
                        R"("size": 32, "color": [1, 0.5, 0, 1])",
                        R"("renderers": [{"type": "billboard", "profile": "square"}])"),
        std::string{pixel_per_metre_camera} + R"(, "module_files": ["shade.glsl"])"};
    EXPECT_TRUE(matches(scene.play_to(0.5).render_hdr(test_image_size), [](glm::dvec2 uv) {
        return uv.y > 0.75 ? glm::dvec3{0} : glm::dvec3{1, 0.5, std::sqrt(0.75 - uv.y)} * uv.x;
    }));
}

TEST_F(Materials, AFrameCountSkipsTheLastCellsOfASheet) {
    write_texture("sheet.ppm", [](glm::dvec2 uv) {
        return glm::dvec3{uv.x < 0.5 && uv.y<0.5, uv.x> 0.5 && uv.y < 0.5,
                          uv.x < 0.5 && uv.y > 0.5};
    });
    EXPECT_EQ(
        pixel(
            sprite(
                R"("texture": "sheet.ppm", "sheet": [2, 2], "frames": 3, "frame_rate": 6, "loop": true)"),
            0, 0),
        (glm::vec3{1, 0, 0}));
}

TEST_F(Materials, MotionVectorsMoveOneShapeWhereACrossFadeWouldShowTwo) {
    // In two frames side by side, a bar a quarter wide moves right by a half.
    write_texture("bar.ppm", [](glm::dvec2 uv) {
        return glm::dvec3{
            (uv.x > 0.0625 && uv.x < 0.1875) || (uv.x > 0.8125 && uv.x < 0.9375) ? 1.0 : 0.0};
    });
    write_texture("right.ppm", [](glm::dvec2 /*uv*/) { return glm::dvec3{1, 0.5, 0}; });
    const Image image = sprite(
        R"("texture": "bar.ppm", "sheet": [2, 1], "frame": 0.5, "filtering": "nearest", "motion_vectors": "right.ppm", "motion_scale": [0.5, 0.5])");
    EXPECT_TRUE(matches(
        image, [](glm::dvec2 uv) { return glm::dvec3{std::abs(uv.x - 0.5) < 0.125 ? 1.0 : 0.0}; }));
}

/// Returns an emitter of a ball that is 32 pixels wide.
std::string material_ball(std::string_view keys) {
    return single_particle(
        "", R"("size": 32)",
        fmt::format(
            R"("renderers": [{{"type": "procedural_mesh", "shape": "dome", "latitude": 180, "segments": 96, "rings": 48, {}}}])",
            keys));
}

/// Returns the ball's normal at a UV of the square around it, if that is well inside its outline.
std::optional<glm::dvec3> ball_normal(glm::dvec2 uv) {
    const glm::dvec2 at{2 * uv.x - 1, 1 - 2 * uv.y};
    return glm::length(at) < 0.9 ? std::optional{glm::dvec3{at, std::sqrt(1 - glm::dot(at, at))}}
                                 : std::nullopt;
}

TEST_F(Materials, FresnelFollowsTheNormalAndCullingLeavesOneSide) {
    const Image image = render_emitters(material_ball(
        R"("cull": "back", "fresnel": 2, "fresnel_color": [2, 0, 0, 1], "fresnel_opacity": [0.25, 1])"));
    EXPECT_TRUE(matches(image, [](glm::dvec2 uv) -> std::optional<glm::dvec3> {
        const auto normal = ball_normal(uv);
        const double rim = normal ? std::pow(1 - normal->z, 2) : 0;
        return normal ? std::optional{glm::mix(glm::dvec3{1}, glm::dvec3{2, 0, 0}, rim) *
                                      (0.25 + 0.75 * rim)}
                      : std::nullopt;
    }));
}

TEST_F(Materials, ASurfaceGlowsNearWhatIsOpaque) {
    const Image image =
        render_emitters(square_billboard("0", "[0, 0, 0, 1]", R"("blend": "cutout")", 60) + "," +
                        material_ball(R"("intersection": 16, "intersection_color": [0, 0, 5, 1])"));
    EXPECT_TRUE(matches(
        image,
        [](glm::dvec2 uv) -> std::optional<glm::dvec3> {
            const auto normal = ball_normal(uv);
            return normal ? std::optional{glm::mix(glm::dvec3{1}, glm::dvec3{0, 0, 5},
                                                   std::pow(1 - normal->z, 2))}
                          : std::nullopt;
        },
        0.02));
}

constexpr std::string_view sun_from_the_right =
    R"(, "stage": {"sun": [1, 0, 0], "sunlight": [1, 1, 1, 1], "ambient": [0, 0, 0, 1]})";

TEST_F(Materials, ToonStepsDivideTheSunlightIntoBands) {
    Scene scene{material_ball(R"("blend": "cutout", "lit": 1, "toon_steps": 4)"),
                std::string{pixel_per_metre_camera} + std::string{sun_from_the_right}};
    EXPECT_TRUE(matches(scene.play_to(0.5).render_hdr(test_image_size),
                        [](glm::dvec2 uv) -> std::optional<glm::dvec3> {
                            return ball_normal(uv)
                                       ? std::optional{glm::dvec3{std::floor(4 * uv.x) / 3}}
                                       : std::nullopt;
                        }));
}

TEST_F(Materials, ANormalMapTurnsWithTheSurface) {
    // Turned a quarter clockwise, the map's green points at the sun.
    write_texture("normals.ppm", [](glm::dvec2 uv) {
        return glm::dvec3{0.5, 0.5 + 0.4 * uv.x, 1};
    });
    Scene scene{
        folder,
        single_particle(
            R"({"type": "start_rotation", "angle": -90})", R"("size": 32)",
            R"("renderers": [{"type": "billboard", "profile": "square", "lit": 1, "normal_map": "normals.ppm", "normal_strength": [1, 0.5], "tiling": [0.5, 1], "wrap_u": "clamp"}])"),
        std::string{pixel_per_metre_camera} + std::string{sun_from_the_right}};
    EXPECT_TRUE(matches(scene.play_to(0.5).render_hdr(test_image_size), [](glm::dvec2 uv) {
        const double lean = 0.4 * uv.y;
        return glm::dvec3{
            0.6 + 0.4 * glm::normalize(glm::dvec2{0.5 * lean, std::sqrt(1 - lean * lean)}).x};
    }));
}

TEST_F(Materials, RefractionMakesABallALens) {
    const std::string ramp = square_billboard(
        "[0, 0, -20]", "[1, 1, 1, 1]",
        R"x("blend": "cutout", "pixel_color": {"expression": "[uv.x, uv.y, 0]"})x", 64);
    const Image image = render_emitters(
        ramp + "," + material_ball(R"("blend": "distort", "cull": "back", "refraction": 8)"));
    EXPECT_TRUE(matches(image, [](glm::dvec2 uv) -> std::optional<glm::dvec3> {
        return ball_normal(uv) ? std::optional{glm::dvec3{0.5 + (uv - 0.5) / 4.0, 0}}
                               : std::nullopt;
    }));
}

TEST_F(Materials, VertexOffsetAndDisplacementMoveTheOutlineUpToTheirLimit) {
    write_texture("white.ppm", [](glm::dvec2 /*uv*/) { return glm::dvec3{1}; });
    EXPECT_EQ(
        visible_bounds(render_emitters(
            material_ball(
                R"x("noise": "white.ppm", "displacement": 4, "max_offset": 6, "vertex_offset": {"expression": "[uv.x > -1 ? 50 : 0, 0, 0]"})x"),
            folder)),
        (glm::ivec4{-14, -20, 26, 20}));
    EXPECT_EQ(visible_bounds(sprite(R"("vertex_offset": [0, 3, 0], "max_offset": 9)")),
              (glm::ivec4{-16, -13, 16, 19}));
}

} // namespace
} // namespace mote::test
