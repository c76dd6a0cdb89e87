#include "assets/image_file.hpp"
#include "effect/io/effect_file.hpp"
#include "export/baking.hpp"
#include "support/gpu.hpp"
#include "support/images.hpp"
#include "support/key_coverage.hpp"
#include "support/scene.hpp"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <stb_image.h>
#include <tinyexr.h>

#include <cstring>

namespace mote::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

float greatest_difference(const Image& baked, const Image& live, float background) {
    float worst = 0;
    for (std::size_t i = 0; i < live.pixels.size(); ++i) {
        const glm::vec3 error =
            glm::abs(glm::min(baked.pixels[i] + background * (1 - baked.pixels[i].a), 1.0F) -
                     glm::min(live.pixels[i], 1.0F));
        worst = std::max({worst, error.r, error.g, error.b});
    }
    return worst;
}

TEST_F(Baking, APremultipliedFlipbookOverBlackGreyAndWhiteMatchesTheLiveImage) {
    flipbook.seamless = FlipbookExport::Seam::Off;
    const nlohmann::json atlas = bake();
    for (const float background : {0.0F, 0.5F, 1.0F}) {
        EXPECT_LT(greatest_difference(cells(Alpha::Premultiplied).at(3), live(atlas, 3, background),
                                      background),
                  2.0F / 255)
            << background;
    }
    EXPECT_EQ(atlas["frames"]["fx_0003.png"]["frame"],
              nlohmann::json::parse(R"({"x": 48, "y": 48, "w": 48, "h": 48})"));

    for (const AlphaForm form : {AlphaForm::Straight, AlphaForm::Additive}) {
        flipbook.alpha = form;
        bake();
        EXPECT_LT(greatest_difference(cells(Alpha::Straight).at(3), live(atlas, 3, 0), 0),
                  2.0F / 255)
            << "no glow is lost";
    }
}

TEST_F(Baking, TheFramingFillsTheCellAndCutsNothing) {
    effect.emitters[0].placement["position"] = effect.emitters[1].placement["position"] =
        Quantity::constant({30, -5, 2, 30});
    bake();
    Box lit;
    for (const Image& cell : cells(Alpha::Premultiplied)) {
        for (int i = 0; i < 48 * 48; ++i) {
            lit.include(cell[{i % 48, i / 48}].a > 0 ? Box{{i % 48, i / 48, 0}, {i % 48, i / 48, 0}}
                                                     : Box{});
        }
    }
    EXPECT_GE(std::min(lit.min.x, lit.min.y), 1);
    EXPECT_LE(std::max(lit.max.x, lit.max.y), 46);
    EXPECT_GE(std::max(lit.size().x, lit.size().y), 38);
}

TEST_F(Baking, ASeamlessLoopChangesNoMoreAtItsSeamThanElsewhere) {
    EXPECT_LT(seam_over_typical(), 1.5);
    effect.emitters[0].spawn.emplace_back(module_ids::burst)["once"] = true;
    effect.emitters[0].spawn.back()["count"] = Quantity::constant(1);
    EXPECT_LT(seam_over_typical(), 1.5) << "with a prop, by a cross-fade";
    flipbook.seamless = FlipbookExport::Seam::Off;
    EXPECT_GT(seam_over_typical(), 2);
}

TEST_F(Baking, AShortLivedParticleAppearsInEveryFrameOfItsLife) {
    effect.emitters =
        make_effect(
            R"({"spawn": [{"type": "burst", "count": 1}], "initial": {"lifetime": 0.05, "size": 9},
                        "renderers": [{"type": "billboard"}]})")
            .emitters;
    effect.exports.frames = {.size = {8, 8}, .fps = 240, .length = 0.06};
    ASSERT_TRUE(run("frames"));
    std::string lit;
    for (int frame = 0; frame < 14; ++frame) {
        const Image image = load_image(folder / fmt::format("out/fx_{:04}.png", frame)).value();
        lit += total_radiance(image).r > 0 ? '#' : '.';
    }
    EXPECT_EQ(lit, "############..");
}

TEST_F(Baking, MotionVectorsAreTheTrueVelocities) {
    effect.emitters = make_effect(single_particle("", R"("velocity": [3, -1, 0], "size": 2)",
                                                  R"("renderers": [{"type": "billboard"}])"))
                          .emitters;
    effect.camera = {{0, 0, 10}, {0, 0, 0}, 8};
    flipbook = {.frames = 1,
                .size = {32, 32},
                .start = 0.1,
                .length = 0.5,
                .seamless = FlipbookExport::Seam::Off,
                .framing = FlipbookExport::Framing::Camera,
                .motion_vectors = true};
    const double scale = bake()["meta"]["mote"]["motion"]["scale"];
    glm::ivec3 size{0};
    const std::unique_ptr<stbi_us, void (*)(void*)> words{
        stbi_load_16((folder / "out/fx_motion.png").c_str(), &size.x, &size.y, &size.z, 3),
        stbi_image_free};
    for (const int pixel : {16 * 32 + 17, 0}) {
        EXPECT_NEAR((words.get()[std::ptrdiff_t{3} * pixel] / 32767.5 - 1) * scale, 3 * 0.5 / 8,
                    1e-4);
        EXPECT_NEAR((words.get()[std::ptrdiff_t{3} * pixel + 1] / 32767.5 - 1) * scale,
                    -1 * 0.5 / 8, 1e-4);
    }
}

TEST_F(Baking, TheFlipbookIsTaggedAsSrgbAndTheMotionVectorsAreUntagged) {
    effect.emitters = make_effect(single_particle("", R"("velocity": [3, 0, 0], "size": 2)",
                                                  R"("renderers": [{"type": "billboard"}])"))
                          .emitters;
    flipbook = {.frames = 1,
                .size = {16, 16},
                .start = 0.1,
                .length = 0.5,
                .seamless = FlipbookExport::Seam::Off,
                .motion_vectors = true};
    bake();
    const auto before_pixels = [&](const char* file) {
        const std::string bytes = folder.read(file);
        constexpr std::size_t header = 33; // The signature and IHDR.
        return bytes.substr(header, bytes.find("IDAT") - 4 - header);
    };
    EXPECT_EQ(before_pixels("out/fx_sheet.png").substr(4, 4), "sRGB");
    EXPECT_EQ(before_pixels("out/fx_motion.png"), "");

    glm::ivec3 size{0};
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes{
        stbi_load((folder / "out/fx_motion.png").c_str(), &size.x, &size.y, &size.z, 3),
        stbi_image_free};
    EXPECT_NEAR(bytes.get()[3 * (8 * 16 + 8) + 1], 127.5, 0.5) << "it moves neither up nor down";
}

TEST_F(Baking, ExrFramesHoldTheLiveHdrColourAndAlpha) {
    effect.exports.frames = {.format = FramesExport::Format::Exr, .size = {40, 30}, .fps = 2};
    ASSERT_THAT(run("frames").value().files, testing::ElementsAre("fx_0000.exr", "fx_0001.exr"));
    float* values = nullptr;
    Image read;
    ASSERT_EQ(
        LoadEXR(&values, &read.size.x, &read.size.y, (folder / "out/fx_0001.exr").c_str(), nullptr),
        TINYEXR_SUCCESS);
    read.pixels.assign(reinterpret_cast<glm::vec4*>(values),
                       reinterpret_cast<glm::vec4*>(values) + std::ptrdiff_t{40} * 30);
    std::free(values);
    EXPECT_LT(greatest_difference(
                  read,
                  Scene{effect}.play_to(0.5).render_hdr(
                      {40, 30}, {.draws_scene = false, .clear_color = {0.5, 0.5, 0.5, 1}}),
                  0.5),
              1e-5);
    EXPECT_GT(total_radiance(read).r, 1);
}

TEST_F(Baking, VideosHaveEveryFrame) {
    for (const auto& [format, file] :
         {std::pair{FramesExport::Format::Mp4, "fx.mp4"}, {FramesExport::Format::Gif, "fx.gif"}}) {
        effect.exports.frames = {.format = format, .size = {65, 33}, .fps = 10};
        const auto done = run("frames");
        ASSERT_TRUE(done) << to_string(done.error());
        EXPECT_EQ(folder
                      .run(std::string{"ffprobe -v error -count_frames -show_entries "
                                       "stream=nb_read_frames -of csv=p=0 out/"} +
                           file)
                      .out,
                  "10\n");
    }
}

TEST_F(Baking, PointsHoldEveryParticleInEachFormatsOwnAxes) {
    ASSERT_TRUE(run("points"));
    const Particles all = Scene{effect}.play_to(0.5).all_particles();
    const auto last_position = [&](const char* file, const std::string& count, std::size_t stride) {
        const std::string bytes = folder.read(file);
        EXPECT_THAT(bytes, HasSubstr(count + std::to_string(all.size()) + "\n"));
        EXPECT_EQ(bytes.size() - bytes.find("end_header\n") - 11, stride * all.size());
        glm::vec3 position{0};
        std::memcpy(&position, &bytes.at(bytes.size() - stride), sizeof position);
        return position;
    };
    EXPECT_EQ(last_position("out/fx.ply", "element vertex ", 56), all.back().position);
    EXPECT_EQ(last_position("out/fx.pcache", "elements ", 52),
              all.back().position * glm::vec3(-1, 1, 1));
    EXPECT_EQ(std::ranges::count(folder.read("out/fx.csv"), '\n'), std::ssize(all) + 1);
}

TEST_F(Baking, ACancelledExportLeavesTheFolderAsItWas) {
    effect.exports.frames = {.size = {16, 16}, .fps = 10};
    const ExportObserver cancels_half_way{[](double done) { return done < 0.5; }};
    EXPECT_THAT(to_string(run("frames", cancels_half_way).error()), HasSubstr("cancelled"));
    EXPECT_EQ(folder.entries(), 0);

    ASSERT_TRUE(run("frames"));
    const auto contents = [&] {
        return folder.run("find . -type f -exec cksum {} + -o -print | sort").out;
    };
    const std::string before = contents();
    ++effect.seed;
    EXPECT_FALSE(run("frames", cancels_half_way));
    EXPECT_EQ(contents(), before);
}

/// The effect is one half-transparent grey billboard, which fills the view and moves up at 2 m/s.
class BakedBillboard : public Baking {
protected:
    BakedBillboard() {
        effect.emitters =
            make_effect(
                single_particle(
                    "", R"("size": 40, "velocity": [0, 2, 0], "color": [0.5, 0.5, 0.5, 0.5])",
                    R"("renderers": [{"type": "billboard", "blend": "alpha", "profile": "square"}])"))
                .emitters;
        effect.post = {.exposure = -1, .bloom = 0, .tone_mapping = ToneMapping::Clip};
        flipbook = {.frames = 3,
                    .size = {8, 8},
                    .start = 0.1,
                    .length = 0.3,
                    .seamless = FlipbookExport::Seam::Off,
                    .framing = FlipbookExport::Framing::Camera};
    }

    /// Returns the first pixel's stored values, from 0 to 1.
    glm::vec4 stored_in(const char* file) {
        glm::ivec3 size{0};
        const std::unique_ptr<stbi_us, void (*)(void*)> words{
            stbi_load_16((folder / "out" / file).c_str(), &size.x, &size.y, &size.z, 4),
            stbi_image_free};
        return words ? glm::vec4{glm::make_vec4(words.get())} / 65535.0F : glm::vec4{-1};
    }
};

TEST_F(BakedBillboard, IsPremultipliedForItsBlendingAndCanBeToneMapped) {
    bake();
    EXPECT_NEAR(stored_in("fx_sheet.png").r, linear_to_srgb(0.25F), 0.005);
    flipbook.blending = Blending::Srgb;
    flipbook.alpha = AlphaForm::Straight;
    bake();
    // Blending the sRGB values over black gives the same colour.
    const glm::vec4 straight = stored_in("fx_sheet.png");
    EXPECT_NEAR(straight.r * straight.a, linear_to_srgb(0.25F), 0.005);
    flipbook.alpha = AlphaForm::Additive;
    flipbook.tone_map = true;
    bake();
    EXPECT_NEAR(stored_in("fx_sheet.png").r, linear_to_srgb(0.125F), 0.005);
}

TEST_F(BakedBillboard, HonoursColumnsFormatAndGreenDirection) {
    flipbook.columns = 3;
    flipbook.motion_vectors = true;
    EXPECT_EQ(bake()["meta"]["size"], (nlohmann::json{{"w", 24}, {"h", 8}}));
    EXPECT_GT(stored_in("fx_motion.png").g, 0.8);
    flipbook.green_down = true;
    flipbook.format = FlipbookExport::Format::Exr;
    EXPECT_EQ(bake()["meta"]["image"], "fx_sheet.exr");
    EXPECT_LT(stored_in("fx_motion.png").g, 0.2);
    FileAssets exported{folder / "out"};
    EXPECT_NEAR(exported.frames("fx_sheet.exr", Alpha::Straight).value()->front().pixels.front().r,
                0.25, 1e-3);
}

TEST_F(BakedBillboard, FramesHonourStartAlphaBlendingAndPreviewScene) {
    FramesExport& frames = effect.exports.frames = {.size = {8, 8},
                                                    .start = 0.1,
                                                    .length = 0.01,
                                                    .alpha = AlphaForm::Premultiplied,
                                                    .blending = Blending::Linear,
                                                    .tone_map = false};
    const auto first = [&] {
        EXPECT_TRUE(run("frames"));
        return stored_in("fx_0000.png");
    };
    EXPECT_LT(glm::distance(first(), {glm::vec3{linear_to_srgb(0.25F)}, 0.5}), 0.01);
    frames.start = 20;
    EXPECT_EQ(first(), glm::vec4{0}) << "it has risen out of view";
    frames.stage = true;
    effect.scene.sky = Sky::Day;
    EXPECT_GT(first().b, 0.5);
}

TEST_F(BakedBillboard, PointsHonourFormatTimeAndRate) {
    effect.exports.points = {
        .format = PointsExport::Format::Csv, .time = 0.25, .frames = 2, .fps = 2};
    ASSERT_TRUE(run("points"));
    // A GPU's division may be a unit or two off in the last place.
    const auto age_in = [&](const char* name) {
        const std::string text = folder.read(name);
        return std::stof(text.substr(text.find("\nemitter,0,") + 11));
    };
    EXPECT_FLOAT_EQ(age_in("out/fx_00000.csv"), 0.25);
    EXPECT_FLOAT_EQ(age_in("out/fx_00001.csv"), 0.75);
    EXPECT_EQ(folder.read("out/fx_00000.ply") + folder.read("out/fx_00002.csv"), "");
}

TEST_F(BakedBillboard, BakesFollowThePreviewTrack) {
    effect.preview_track = {{.time = 0.2, .type = TrackEvent::Type::Move, .position = {500, 0, 0}}};
    effect.emitters.at(0).space = Space::Local;
    effect.exports.points = {.format = PointsExport::Format::Csv, .time = 0.25};
    ASSERT_TRUE(run("points"));
    EXPECT_THAT(folder.run("cat out/*.csv").out, HasSubstr(",500,"));
    flipbook.columns = 3;
    bake();
    const Frames baked = cells(Alpha::Premultiplied, {3, 1});
    EXPECT_GT(baked.front().pixels.front().r, 0.1);
    EXPECT_EQ(baked.back().pixels.front().r, 0);
}

TEST_F(Baking, ABundleCarriesItsCharacterClipAndSoundsButNoPreviewTrackOrScene) {
    std::filesystem::copy(MOTE_SOURCE_DIR "/assets/sounds/impact.wav", folder / "thud.wav");
    std::filesystem::copy(MOTE_SOURCE_DIR "/assets/characters/figure.motecharacter",
                          folder / "hero.motecharacter");
    folder.write("level.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
    folder.write(
        "a.json",
        effect_text(
            R"({"spawn": [{"type": "rate"}], "shape": {"type": "character_surface"}})",
            R"("character": {"mesh": "hero.motecharacter", "clip": "run"}, "sounds": [{"file": "thud.wav"}],
           "stage": {"level": "level.obj"}, "preview_track": [{"time": 1, "type": "stop"}])"));
    ASSERT_EQ(folder.run("mote export a.json --to bundle -o out").status, 0);
    const Effect bundled = load_effect(folder / "out/effect.json").value();
    EXPECT_TRUE(bundled.preview_track.empty());
    EXPECT_FALSE(bundled.scene.level);
    EXPECT_EQ(folder.read("out/" + bundled.sounds.at(0).file.value()), folder.read("thud.wav"));
    const auto character = FileAssets{folder / "out"}.character(bundled.character.mesh).value();
    EXPECT_EQ(character->triangles.size(), 2680U);
    ASSERT_EQ(character->clips.size(), 1U);
    EXPECT_EQ(character->clips[0].name, "run");
}

TEST_F(BakedBillboard, SaysWhichRenderersHaveNoMotionVectors) {
    effect.emitters.front().renderers = {Module{module_ids::liquid_surface}};
    effect.emitters.front().initial["size"] = Quantity::constant(1);
    flipbook.motion_vectors = true;
    std::string warnings;
    const ExportSummary summary = run("flipbook").value();
    for (const ExportWarning& warning : summary.warnings) {
        warnings += to_string(warning);
    }
    EXPECT_THAT(warnings, AllOf(HasSubstr("liquid_surface"), HasSubstr("no motion vectors")));
}

TEST_F(Baking, APaletteAndAnOutlineMakePixelArt) {
    effect = make_effect(square_billboard("0", "[0.7, 0.05, 0, 0.8]", R"("blend": "alpha")"),
                         std::string{pixel_per_metre_camera} + R"(, "name": "fx", "loop": false)");
    const std::string palette = "#0000FF, c22 #eeeeee";
    effect.exports.flipbook = {.frames = 1,
                               .size = {64, 64},
                               .start = 0.5,
                               .length = 1,
                               .framing = FlipbookExport::Framing::Camera,
                               .palette = palette,
                               .outline = "#00ff00"};
    effect.exports.frames = {.size = {64, 64},
                             .start = 0.5,
                             .length = 0.01,
                             .tone_map = false,
                             .palette = palette,
                             .outline = "0f0"};
    for (const auto& [target, file] :
         {std::pair{"flipbook", "out/fx_sheet.png"}, {"frames", "out/fx_0000.png"}}) {
        ASSERT_TRUE(run(target));
        const Image image = load_image(folder / file).value();
        const float dim = srgb_to_linear(0x22 / 255.0F);
        EXPECT_LT(distance_between(pixel(image, 9, 9), {srgb_to_linear(0xCC / 255.0F), dim, dim}),
                  1e-5);
        EXPECT_EQ(std::ranges::count(image.pixels, glm::vec4{0, 1, 0, 1}), 4 * 20);
        EXPECT_EQ(std::ranges::count(image.pixels, glm::vec4{0}), 64 * 64 - 20 * 20 - 4 * 20);
    }
    effect.exports.flipbook.palette = "#ffcc33 orange";
    EXPECT_THAT(to_string(run("flipbook").error()),
                HasSubstr(R"(the palette has "orange", which is not a colour)"));
}

TEST_F(Baking, SaysThatAPictureLosesDecals) {
    effect.emitters[0].renderers = {Module{module_ids::decal}};
    EXPECT_THAT(to_string(run("flipbook").value().warnings.at(0)),
                HasSubstr("decal: dropped: a picture has no scene"));
}

} // namespace
} // namespace mote::test
