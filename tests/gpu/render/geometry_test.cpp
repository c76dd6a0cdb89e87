#include "effect/io/effect_file.hpp"
#include "export/export.hpp"
#include "support/asset_files.hpp"
#include "support/images.hpp"
#include "support/interchange_files.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <gmock/gmock.h>

#include <numbers>

namespace mote::test {
namespace {

constexpr double half_turn = std::numbers::pi;
constexpr std::string_view shows_uv =
    R"x("profile": "square", "pixel_color": {"expression": "[uv.x, uv.y, 1]"})x";

/// Returns an emitter of one particle with one renderer, which shows its UVs in red and green.
std::string uv_renderer(std::string_view keys, std::string_view initial,
                        std::string_view members = "") {
    return single_particle("", initial,
                           fmt::format(R"({}"renderers": [{{{}, {}}}])", members, keys, shows_uv));
}

double covered_pixels(const Image& image) {
    return total_radiance(image).b;
}

void set_number(Scene& scene, const char* key, double value) {
    scene.effect.emitters[0].renderers[0][key] = Quantity::constant(value);
    scene.apply();
}

// Turned a quarter about X, a flat shape faces the camera with its -Z upward.
constexpr std::string_view facing_camera = R"("rotation": [90, 0, 0], )";

TEST(ProceduralMeshes, ARingAndAnArcHaveTheirAreasAndPolarUvs) {
    Scene ring{
        uv_renderer(
            R"("type": "procedural_mesh", "thickness": 0.5, "segments": 128, "rings": 2, "cull": "back", "tilt": 0)",
            R"("size": 60)", facing_camera),
        pixel_per_metre_camera};
    const Image image = ring.play_to(0.5).render_hdr(test_image_size);
    EXPECT_NEAR(covered_pixels(image), half_turn * (30 * 30 - 15 * 15), 15);
    EXPECT_LT(
        distance_between(pixel(image, 12, 16), {0.5 + std::atan2(12.5, 16.5) / (2 * half_turn),
                                                (30 - std::hypot(12.5, 16.5)) / 15, 1}),
        0.005);
    set_number(ring, "sweep", -360);
    EXPECT_LT(relative_difference(flipped(image, {true, false}), ring.render_hdr(test_image_size)),
              1e-3);
    set_number(ring, "tilt", 60);
    EXPECT_NEAR(covered_pixels(ring.render_hdr(test_image_size)),
                half_turn * (30 * 30 - 22.5 * 22.5), 15);

    const Image arc = render_emitters(uv_renderer(
        R"("type": "procedural_mesh", "shape": "arc", "sweep": 90, "thickness": 0.5, "taper": 1)",
        R"("size": 60)", facing_camera));
    // The width is a parabola, whose mean is 2/3 and whose mean square is 8/15 of its peak's.
    EXPECT_NEAR(covered_pixels(arc), half_turn / 2 * (30 * 15 * 2.0 / 3 - 15 * 15 * 4.0 / 15), 6);
    EXPECT_EQ(visible_bounds(arc).w, 30);
}

TEST(ProceduralMeshes, StandingShapesHaveTheirOutlinesAndFaceOutward) {
    const auto front_of = [](std::string_view keys) {
        return render_emitters(
            uv_renderer(fmt::format(R"("type": "procedural_mesh", "cull": "back", {})", keys),
                        R"("size": 40)"));
    };
    const Image tube =
        front_of(R"("shape": "tube", "height": 0.5, "top_radius": 0.5, "scale": [1.5, 1, 1])");
    EXPECT_NEAR(covered_pixels(tube), 20 * (60 + 30) / 2.0, 8);
    EXPECT_LT(distance_between(pixel(tube, 0, 4), {0.503, 1 - 4.5 / 20, 1}), 0.005);
    EXPECT_NEAR(covered_pixels(front_of(R"("shape": "cone", "height": 0.75)")), 40 * 30 / 2.0, 8);
    EXPECT_NEAR(covered_pixels(front_of(R"("shape": "dome", "rings": 24)")),
                half_turn * 20 * 20 / 2, 8);
    // One turn of an upright band climbs 20 and is 4 high. Only its far half faces the camera.
    const Image spiral =
        front_of(R"("shape": "spiral", "sweep": 360, "height": 0.5, "tilt": 90, "thickness": 0.2)");
    EXPECT_NEAR(covered_pixels(spiral), 40 * 4, 8);
    EXPECT_NEAR(pixel(spiral, 0, 11).g, 0.65, 0.02);
}

TEST(ProceduralMeshes, AQuadIsTexturedAsASpriteIs) {
    EXPECT_LT(relative_difference(
                  render_emitters(uv_renderer(R"("type": "billboard")", R"("size": 40)")),
                  render_emitters(uv_renderer(R"("type": "procedural_mesh", "shape": "quad")",
                                              R"("size": 40)", facing_camera))),
              1e-3);
}

TEST(Beams, RunBetweenTheirEndsWithTaperSagReachAndTiling) {
    Scene scene{
        uv_renderer(
            R"x("type": "beam", "start": [-20, 0, 0], "start_space": "world", "end": {"expression": "target"}, "end_space": "effect",
                                "taper": [2, 1], "tile_length": 10, "segments": 40)x",
            R"("size": 4)", R"("position": [7, 7, 0], )"),
        std::string{pixel_per_metre_camera} + R"(, "parameters": {"target": [20, 0, 0]})"};
    const Image straight = scene.play_to(0.5).render_hdr(test_image_size);
    EXPECT_EQ(visible_bounds(straight), (glm::ivec4{-20, -4, 20, 4}));
    EXPECT_NEAR(covered_pixels(straight), 40 * 6, 2);
    EXPECT_LT(distance_between(pixel(straight, 0, 1), {2.05, 0.25, 1}), 0.01);

    scene.effect.parameters.at("target").value.x = 28;
    set_number(scene, "sag", 10);
    const Image hanging = scene.render_hdr(test_image_size);
    EXPECT_EQ(visible_bounds(hanging).y, -13);
    EXPECT_NEAR(pixel(hanging, 3, -10).g, 0.5 - 0.5 / 6, 0.02);
    set_number(scene, "reach", 0.5);
    EXPECT_EQ(visible_bounds(scene.render_hdr(test_image_size)).z, 4);
}

TEST(Beams, NoiseIsBoundedPinnedAtTheEndsAndRedrawnAtItsRate) {
    Scene scene{
        uv_renderer(
            R"("type": "beam", "start": [-25, 0, 0], "end": [25, 0, 0], "jitter": 10, "jitter_bends": 3, "jitter_roughness": 0.3, "jitter_rate": 2)",
            R"("size": 2)"),
        pixel_per_metre_camera};
    const auto at = [&](double seconds) {
        return scene.play_to(seconds).render_hdr(test_image_size);
    };
    const Image first = at(0.1);
    EXPECT_TRUE(at(0.4).pixels == first.pixels);
    for (const double seconds : {0.6, 1.1, 1.6}) {
        const Image image = at(seconds);
        EXPECT_GT(relative_difference(first, image), 0.5);
        EXPECT_LE(std::max(-visible_bounds(image).y, visible_bounds(image).w), 11);
        EXPECT_GT(pixel(image, -25, 0).b + pixel(image, -25, -1).b, 0);
        EXPECT_GT(pixel(image, 24, 0).b + pixel(image, 24, -1).b, 0);
    }
}

TEST(Beams, ForksLeaveAtTheirAngleAndAreNoLongerThanAsked) {
    Scene scene{
        uv_renderer(
            R"("type": "beam", "start": [-25, 0, 0], "end": [25, 0, 0], "forks": 32, "fork_length": 0.4, "fork_angle": 90)",
            R"("size": 2)"),
        pixel_per_metre_camera};
    const glm::ivec4 square = visible_bounds(scene.play_to(0.5).render_hdr(test_image_size));
    EXPECT_THAT(std::max(-square.y, square.w), testing::AllOf(testing::Ge(14), testing::Le(20)));
    set_number(scene, "fork_angle", 0);
    const glm::ivec4 along = visible_bounds(scene.render_hdr(test_image_size));
    EXPECT_EQ(along.w - along.y, 2);
}

TEST(Decals, LieOnWhatIsOpaqueInsideTheirBoxAndFadeByDepthAndAngle) {
    // The wall covers the left half, and leans back by 45 degrees, so that its depth is minus its
    // height.
    const std::string wall = single_particle(
        "", R"("size": 64, "color": [0, 0, 0, 1])",
        R"("position": [-32, 0, 0], "rotation": [45, 0, 0], "renderers": [{"type": "procedural_mesh", "shape": "quad", "blend": "cutout", "scale": [1, 1, 2]}])");
    Scene scene{
        uv_renderer(
            R"("type": "decal", "aspect": 1.5, "depth": 40, "depth_fade": 0.25, "angle_fade": [35, 75])",
            R"("size": 32)", facing_camera) +
            "," + wall,
        pixel_per_metre_camera};
    for (const double camera_z : {50.0, 19.0}) { // The second is inside the box.
        scene.effect.camera.position.z = camera_z;
        const Image image = scene.play_to(0.5).render_hdr(test_image_size);
        EXPECT_EQ(visible_bounds(image).x, -16);
        EXPECT_EQ(visible_bounds(image).z, 0);
        EXPECT_EQ(visible_bounds(image).w, 20);
        EXPECT_LT(distance_between(pixel(image, -9, 5), 0.75 * glm::dvec3{7.5 / 32, 18.5 / 48, 1}),
                  0.005);
        EXPECT_NEAR(pixel(image, -9, 15).b, 0.75 * 0.9, 0.005);
    }
}

TEST(Decals, DrawNoOutlineWhereTheDepthJumps) {
    // The decal is tilted, so its coordinates jump at the edges of the nearer square. There it is
    // black, far from its white end.
    const Folder folder;
    folder.write("end.tga", tga_file(8, {{}, {}, {}, {}, {}, {}, {}, {255, 255, 255}}));
    const Image image = render_emitters(
        square_billboard("0", "[0, 0, 0, 1]", R"("blend": "cutout")", 22) + "," +
            square_billboard("[0, 0, 30]", "[0, 0, 0, 1]", R"("blend": "cutout")", 10) + "," +
            single_particle(
                "", R"("size": 48)",
                R"("rotation": [90, 40, 0], "renderers": [{"type": "decal", "texture": "end.tga", "depth": 200}])"),
        folder);
    EXPECT_EQ(total_radiance(image).r, 0);
}

TEST(Decals, AreDrawnUnderWhatIsBlendedWhateverTheLayers) {
    const Image image = render_emitters(
        square_billboard("0", "[0, 0, 0, 1]", R"("blend": "cutout")") + "," +
        square_billboard("[0, 0, 5]", "[1, 0, 0, 1]", R"("blend": "alpha")", 4) + "," +
        single_particle(
            "", R"("size": 12, "color": [0, 1, 0, 0.6])",
            R"("rotation": [90, 0, 0], "renderers": [{"type": "decal", "blend": "cutout", "profile": "square", "layer": 5}])"));
    EXPECT_EQ(pixel(image, 0, 0), (glm::vec3{1, 0, 0}));
    EXPECT_EQ(pixel(image, 4, 4), (glm::vec3{0, 1, 0}));
}

/// Returns a ribbon of points that are born at once, and are unevenly spaced from x = -20 to 20.
std::string uneven_ribbon(std::string_view keys) {
    return fmt::format(
        R"x({{"spawn": [{{"type": "burst", "count": 5}}], "initial": {{"size": 8, "velocity": {{"expression": "[5 * id * id - 40, 0, 0]"}}}},
        "renderers": [{{"type": "ribbon", {}, {}}}]}})x",
        keys, shows_uv);
}

TEST(StripsByLength, StretchFitsTheTextureAndTheWidthToTheLength) {
    const Image image = render_emitters(
        uneven_ribbon(R"("uv_mode": "stretch", "width": {"curve": [[0, 2], [1, 0.5]]})"));
    for (const int x : {-18, -5, 9}) {
        EXPECT_NEAR(pixel(image, x, 0).r, (x + 20.5) / 40, 0.003);
    }
    EXPECT_NEAR(covered_pixels(image), 40 * 10, 6);
    EXPECT_GT(pixel(image, 19, 7).b, 0);
}

TEST(StripsByLength, TileCountsMetresFromTheHeadAndAnAxisTiltsTheBand) {
    const Image image = render_emitters(uneven_ribbon(
        R"("uv_mode": "tile", "tile_length": 80, "facing": "axis", "axis": [0, 1.7320508, 1], "subdivisions": 2)"));
    EXPECT_EQ(visible_bounds(image), (glm::ivec4{-20, -2, 20, 2}));
    EXPECT_LT(distance_between(pixel(image, -5, 1), {1 - 24.5 / 80, 0.125, 1}), 0.005);
}

TEST(WeaponTrails, SweepASmoothSectorAtALowStepRate) {
    // The blade turns 30 degrees in each step, where chords would cut off 4.5% of the area.
    Scene scene{
        single_particle(
            R"({"type": "tumble", "rate": [0, 0, -300]})", "",
            fmt::format(
                R"("renderers": [{{"type": "trail", "facing": "span", "span_from": [0, 10, 0], "span_to": [0, 30, 0], "subdivisions": 8,
                                    "duration": 0.5, "width": 1, "color": [1, 1, 1, 1], {}}}])",
                shows_uv)),
        std::string{pixel_per_metre_camera} + R"(, "step_rate": 10)"};
    scene.simulation().advance(0.75);
    const Image image = scene.render_hdr(test_image_size);
    const double sector = 150.0 / 360 * half_turn * (30 * 30 - 10 * 10);
    EXPECT_NEAR(covered_pixels(image), sector, 0.012 * sector);
    // It covers from 75 to 225 degrees clockwise from the top.
    EXPECT_LT(distance_between(pixel(image, 0, -21), {(178.6 - 75) / 150, 0.475, 1}), 0.02);
}

TEST(Billboards, StretchBySpeedKeepsTheirBrightness) {
    const Image image = render_emitters(single_particle(
        "", R"("size": 4, "velocity": [40, 0, 0])",
        R"("renderers": [{"type": "billboard", "profile": "square", "motion_blur": 0, "stretch": 0.25}])"));
    EXPECT_EQ(visible_bounds(image), (glm::ivec4{8, -2, 22, 2}));
    EXPECT_NEAR(pixel(image, 15, 0).r, 1, 1e-3);
}

TEST(Billboards, SnapToAGridOrToTheScreensPixels) {
    Scene scene{
        single_particle(
            "", R"("size": 10.7)",
            R"("position": [3.3, -7.1, 0], "renderers": [{"type": "billboard", "profile": "square", "pixel_snap": 4}])"),
        pixel_per_metre_camera};
    EXPECT_EQ(visible_bounds(scene.play_to(0.5).render_hdr(test_image_size)),
              (glm::ivec4{-4, -12, 8, 0}));
    set_number(scene, "pixel_snap", 0);
    EXPECT_EQ(visible_bounds(scene.render_hdr(test_image_size)), (glm::ivec4{-2, -13, 9, -2}));
}

TEST(Billboards, AnAxisCanTurnWithTheEmitter) {
    const Image image = render_emitters(single_particle(
        "", R"("size": 4)", R"x("space": "local", "rotation": {"expression": "[0, 0, 180 * time]"},
        "renderers": [{"type": "billboard", "profile": "square", "facing": "axis", "axis_space": "emitter", "aspect": 5, "pivot": [0, -0.5]}])x"));
    EXPECT_EQ(visible_bounds(image), (glm::ivec4{-20, -2, 0, 2}));
}

/// Returns a glTF of two triangles with vertex colours. The left one's material has a texture.
std::string painted_glb() {
    const std::string texture = tga_file(1, {{255, 0, 255}});
    const std::string floats =
        raw_bytes<float>({-20, -9,  0, 0, -9,  0, -10, 20,  0, 0, -9, 0, 20, -9, 0, 10, 20,
                          0,   0.5, 1, 1, 0.5, 1, 1,   0.5, 1, 1, 0,  0, 0,  0,  0, 0});
    return glb_file(
        fmt::format(
            R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "COLOR_0": 2, "TEXCOORD_0": 3}}, "material": 0}}, {{"attributes": {{"POSITION": 1, "COLOR_0": 2}}, "material": 1}}]}}],
        "materials": [{{"pbrMetallicRoughness": {{"baseColorFactor": [1, 1, 0.25, 1], "baseColorTexture": {{"index": 0}}}}}}, {{"pbrMetallicRoughness": {{"baseColorFactor": [1, 0.75, 0, 1]}}}}],
        "textures": [{{"source": 0}}], "images": [{{"bufferView": 1, "mimeType": "image/png"}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}}, {{"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"}},
                      {{"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 3, "type": "VEC3"}}, {{"bufferView": 0, "byteOffset": 108, "componentType": 5126, "count": 3, "type": "VEC2"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {0}}}, {{"buffer": 0, "byteOffset": {0}, "byteLength": {1}}}], "buffers": [{{"byteLength": {2}}}]}})",
            floats.size(), texture.size(), floats.size() + texture.size()),
        floats + texture);
}

TEST(MeshColors, ComeFromTheFileWhenAskedAndSurviveABundle) {
    const Folder folder;
    folder.write("painted.glb", painted_glb());
    Effect effect = make_effect(
        single_particle(
            "", R"("size": 1)",
            R"("renderers": [{"type": "mesh", "mesh": "painted.glb", "fit": false, "lit": 0, "vertex_colors": true, "file_material": true}])"),
        pixel_per_metre_camera);
    effect.exports.bundle.spirv = false;
    const auto summary = export_effect({.effect = effect,
                                        .asset_folder = folder.path(),
                                        .target = "bundle",
                                        .folder = folder / "bundle"},
                                       nullptr);
    ASSERT_TRUE(summary) << to_string(summary.error());
    EXPECT_THAT(summary->warnings, testing::IsEmpty());
    for (const auto& [played, assets] :
         {std::pair{effect, folder.path()},
          {load_effect(folder / "bundle/effect.json").value(), folder / "bundle"}}) {
        const Image image =
            Scene{played, DrawPath::Auto, assets}.play_to(0.5).render_hdr(test_image_size);
        EXPECT_LT(distance_between(pixel(image, -10, 0), {0.5, 0, 0.25}), 1e-3);
        EXPECT_LT(distance_between(pixel(image, 10, 0), {0.5, 0.75, 0}), 1e-3);
    }
}

} // namespace
} // namespace mote::test
