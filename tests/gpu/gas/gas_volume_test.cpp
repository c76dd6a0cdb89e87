#include "support/gas.hpp"
#include "support/images.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

/// A cube of 32 m about the origin, which is 32 pixels wide.
std::string gas_cube(std::string_view renderer, std::string_view keys = "") {
    return inert_gas(
        fmt::format(R"("size": [32, 32, 32], "resolution": 16, "boundary": "open"{})", keys), "",
        fmt::format(R"("renderers": [{{"type": "gas_volume", "edge_fade": 0, {}}}])", renderer));
}

SceneInputs lit_by(glm::dvec3 sun, double ambient = 0) {
    SceneInputs inputs{.draws_scene = false, .clear_color = glm::vec4{0}};
    inputs.scene.sun = sun;
    inputs.scene.sunlight = sun == glm::dvec3{0} ? glm::dvec4{0} : glm::dvec4{1};
    inputs.scene.ambient = {ambient, ambient, ambient, 1};
    return inputs;
}

Image render(const std::string& emitters, const GasProbe::Field& contents,
             const SceneInputs& inputs) {
    Scene scene{emitters, pixel_per_metre_camera};
    GasProbe{scene}.set_contents(contents);
    return scene.render_hdr(test_image_size, inputs);
}

const glm::ivec2 middle{32, 32};

TEST(GasVolume, SmokeFollowsBeersLawAndScattersTheSunOnce) {
    const auto smoke = [](const char* keys, glm::dvec3 sun) {
        return render(gas_cube(fmt::format(
                          R"("smoke_opacity": 0.1, "smoke_color": [0.8, 0.4, 0.2, 1], {})", keys)),
                      everywhere({0.5, 0, 0}), lit_by(sun));
    };
    constexpr double depth = 1.6;
    constexpr const char* plain = R"("multiple_scattering": 0, "anisotropy": 0)";
    const glm::vec4 front_lit = smoke(plain, {0, 0, 1})[middle];
    EXPECT_NEAR(front_lit.a, 1 - std::exp(-depth), 0.01);
    EXPECT_NEAR(front_lit.r, 0.8 * (1 - std::exp(-2 * depth)) / 2, 0.01);
    EXPECT_NEAR(front_lit.b / front_lit.r, 0.25, 0.001);
    const double back_lit = 0.8 * depth * std::exp(-depth);
    EXPECT_NEAR(smoke(plain, {0, 0, -1})[middle].r, back_lit, 0.01);
    EXPECT_NEAR(smoke(R"("multiple_scattering": 0, "anisotropy": 0.5)", {0, 0, -1})[middle].r,
                6 * back_lit, 0.06);
    EXPECT_NEAR(smoke(R"("multiple_scattering": 1, "self_shadow": 0)", {1, 0, 0})[middle].r,
                0.8 * front_lit.a, 0.01);
    const Image side_lit = smoke(plain, {1, 0, 0});
    EXPECT_NEAR(pixel(side_lit, -10, 0).r / pixel(side_lit, 10, 0).r, std::exp(-1.0), 0.02);
    EXPECT_EQ(visible_bounds(side_lit), glm::ivec4(-16, -16, 16, 16));
}

TEST(GasVolume, FlameIsABlackBodyOrFollowsItsGradient) {
    const auto flame = [](const char* keys, float kelvin) {
        return render(
            gas_cube(fmt::format(R"("flame_opacity": 1, "flame_brightness": 3, {})", keys)),
            everywhere({0, 0, kelvin - 293}), lit_by({}))[middle];
    };
    constexpr const char* blackbody = R"("flame": "blackbody")";
    EXPECT_EQ(flame(blackbody, 600), glm::vec4{0});
    EXPECT_NEAR(flame(blackbody, 1500).r, 3, 0.05);
    const glm::vec4 hot = flame(blackbody, 3000);
    EXPECT_NEAR(hot.r, 3 * 16, 0.8);
    // The CIE's chromaticity of 3000 K, in linear sRGB.
    EXPECT_LT(distance_between(glm::vec3{hot} / hot.r, {1, 0.48, 0.15}), 0.03);
    const glm::vec4 mapped = flame(R"("flame": "gradient", "max_temperature": 400,
        "flame_color": {"curve": [[0, [0, 0, 1, 1]], [1, [0, 1, 0, 1]]]})",
                                   393);
    EXPECT_LT(distance_between(glm::vec3{mapped}, {0, 0.75, 2.25}), 0.04);
}

TEST(GasVolume, ItsFlameLightsItsSmokeAndTheScene) {
    const auto contents = [](glm::vec3 at) {
        return at.x < -8 ? glm::vec3{0, 0, 1207} : glm::vec3{1, 0, 0};
    };
    const auto smoke = [&](double fire_light) {
        return render(
            gas_cube(fmt::format(R"("smoke_opacity": 0.05, "fire_light": {})", fire_light)),
            contents, lit_by({}));
    };
    EXPECT_EQ(pixel(smoke(0), 0, 0).r, 0);
    EXPECT_GT(pixel(smoke(1), -3, 0).r, 0.1);
    EXPECT_GT(pixel(smoke(1), -3, 0).r, 2 * pixel(smoke(1), 12, 0).r);

    // A thin flame's intensity is the light in its picture.
    Scene scene{gas_cube(R"("flame_opacity": 0.002, "scene_light": 2)"), pixel_per_metre_camera};
    GasProbe{scene}.set_contents([](glm::vec3 at) { return glm::vec3{0, 0, at.x > 0 ? 1207 : 0}; });
    const double shown = total_radiance(scene.render_hdr(test_image_size, lit_by({}))).r;
    ASSERT_EQ(scene.point_lights().size(), 1U);
    EXPECT_NEAR(scene.point_lights()[0].intensity.r / shown, 2, 0.2);
    EXPECT_LT(distance_between(scene.point_lights()[0].position, {8, 0, 0}), 0.1);
}

TEST(GasVolume, OpaqueThingsHideItAndItDimsTheSpritesWithinAndBehindIt) {
    const auto seen = [](int z, const char* keys) {
        return render(gas_cube(R"("smoke_opacity": 0.05, "smoke_color": [0, 0, 0, 1])") + "," +
                          square_billboard(fmt::format("[0, 0, {}]", z), "[1, 1, 1, 1]", keys, 8),
                      everywhere({1, 0, 0}), lit_by({}))[middle]
            .r;
    };
    for (const char* keys :
         {R"("blend": "cutout")", R"("blend": "alpha")", R"("blend": "additive")"}) {
        EXPECT_NEAR(seen(30, keys), 1, 0.02) << keys;
        EXPECT_NEAR(seen(0, keys), std::exp(-0.8), 0.06) << keys;
        EXPECT_NEAR(seen(-30, keys), std::exp(-1.6), 0.02) << keys;
    }
}

TEST(GasVolume, AThinGasInFrontDoesNotUndoAnothersDimming) {
    const std::string thin = R"(,
        {"position": [0, 0, 24], "spawn": [{"type": "rate", "rate": 600}], "initial": {"size": 12, "speed": 0},
         "modules": [{"type": "gas", "position": [0, 0, 24], "size": [8, 8, 8], "resolution": 8},
                     {"type": "gas_source", "smoke": 6, "fuel": 0, "temperature": 0}],
         "renderers": [{"type": "gas_volume", "smoke_opacity": 0.001, "smoke_color": [0, 0, 0, 1]}]},)";
    Scene scene{gas_cube(R"("smoke_opacity": 0.05, "smoke_color": [0, 0, 0, 1])") + thin +
                    square_billboard("[0, 0, -30]", "[1, 1, 1, 1]", R"("blend": "alpha")", 8),
                pixel_per_metre_camera};
    GasProbe{scene}.set_contents(everywhere({1, 0, 0}));
    scene.play_to(3.0 / 60);
    EXPECT_NEAR(scene.render_hdr(test_image_size, lit_by({}))[middle].r, std::exp(-1.6), 0.02);
}

TEST(GasVolume, ItShadowsLitSprites) {
    const auto seen = [](const char* shadow) {
        return pixel(
                   render(gas_cube(fmt::format(R"("smoke_opacity": 0.05, "shadow": {})", shadow)) +
                              "," +
                              square_billboard("[0, -24, 0]", "[1, 1, 1, 1]",
                                               R"("blend": "alpha", "lit": 1)", 8),
                          everywhere({1, 0, 0}), lit_by({0, 1, 0})),
                   0, -24)
            .r;
    };
    EXPECT_NEAR(seen("1") / seen("0"), 0.75 * std::exp(-1.6) + 0.25 * std::exp(-0.32), 0.04);
}

TEST(GasVolume, ItFadesTowardOpenSidesAndGivesItsMotion) {
    Scene scene{gas_cube(R"("smoke_opacity": 0.02)"), pixel_per_metre_camera};
    scene.effect.emitters[0].renderers[0]["edge_fade"] = Quantity::constant(0.25);
    scene.apply();
    const GasProbe gas{scene};
    gas.set_contents(everywhere({1, 0, 0}));
    gas.set_velocity(everywhere({3, -2, 0}));
    const Image image = scene.render_hdr(test_image_size, lit_by({}));
    EXPECT_NEAR(image[middle].a, 1 - std::exp(-0.02 * 24), 0.01);
    EXPECT_NEAR((image[{17, 32}].a), 1 - std::exp(-0.02 * 24 * glm::smoothstep(0.0, 8.0, 1.5)),
                0.015);

    SceneInputs inputs = lit_by({});
    inputs.auxiliary_pass = AuxiliaryPass::MotionVectors;
    const glm::vec4 motion = scene.render_hdr(test_image_size, inputs)[middle];
    EXPECT_LT(distance_between(glm::vec3{motion} / motion.z, {3, -2, 1}), 0.02);
}

TEST(GasVolume, DetailIsFinerThanTheGridAndMovesWithTheGas) {
    // A ball in a steady wind, through a camera that follows it.
    const auto frames = [](const char* keys) {
        Scene scene{
            inert_gas(
                fmt::format(
                    R"("size": [96, 48, 8], "resolution": 32, "boundary": "open", "domain": "sheet"{})",
                    keys),
                R"({"type": "wind", "velocity": [180, 0, 0], "gusts": 0, "coupling": 1e5})",
                R"("renderers": [{"type": "gas_volume", "smoke_opacity": 0.2, "self_shadow": 0}])"),
            pixel_per_metre_camera};
        GasProbe{scene}.set_contents(ball_of({1, 0, 0}, {-3, 0, 0}, 12));
        const Image first = scene.play_to(2.0 / 60).render_hdr(test_image_size, lit_by({}, 1));
        scene.effect.camera.position.x = scene.effect.camera.target.x = 12;
        return std::pair{first, scene.play_to(6.0 / 60).render_hdr(test_image_size, lit_by({}, 1))};
    };
    const Image plain = frames("").first;
    const auto [first, later] =
        frames(R"(, "detail": 0.7, "detail_size": 2, "upres": 3, "detail_life": 50)");
    EXPECT_GT(relative_difference(first, plain), 0.12);
    EXPECT_LT(relative_difference(first, later), 0.03);
    const auto [young, renewed] =
        frames(R"(, "detail": 0.7, "detail_size": 2, "upres": 3, "detail_life": 0.05)");
    EXPECT_GT(relative_difference(young, renewed), 0.12);
}

} // namespace
} // namespace mote::test
