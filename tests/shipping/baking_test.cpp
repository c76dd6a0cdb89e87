#include "export/export.hpp"
#include "runtime/image_file.hpp"
#include "support/gpu.hpp"
#include "support/pictures.hpp"
#include "support/scene.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <stb_image.h>
#include <tinyexr.h>

#include <cstring>

namespace mote::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view fire_and_smoke = R"(
    {"name": "smoke", "spawn": [{"type": "rate", "rate": 30}], "initial": {"lifetime": 1.5, "speed": 1.5, "spread": 25, "size": 1, "color": [0.2, 0.2, 0.25, 0.6]},
     "modules": [{"type": "color_over_life"}], "renderers": [{"type": "billboard", "blend": "alpha"}]},
    {"name": "fire", "spawn": [{"type": "rate", "rate": 60}], "initial": {"lifetime": 0.7, "speed": 1.5, "spread": 25, "size": 0.6, "color": [0.5, 0.2, 0.03, 1]},
     "modules": [{"type": "color_over_life"}], "renderers": [{"type": "billboard", "layer": 1}]})";

class Baking : public testing::Test {
protected:
    Folder folder;
    Effect effect = make_effect(fire_and_smoke, R"("name": "fx", "duration": 1)");
    FlipbookExport& flipbook = effect.exports.flipbook = {.frames = 4, .size = {48, 48}};

    Result<ExportSummary> run(const char* target, const ExportWatcher& watcher = {}) {
        return export_effect({.effect = effect, .target = target, .folder = folder / "out"}, &gpu(),
                             watcher);
    }
    nlohmann::json bake() {
        const auto done = run("flipbook");
        EXPECT_TRUE(done) << to_string(done.error());
        return nlohmann::json::parse(folder.read("out/fx_sheet.json"));
    }
    Frames cells(Alpha alpha, glm::ivec2 grid = {2, 2}) {
        return cut_into_cells({load_image(folder / "out/fx_sheet.png", alpha).value()}, grid);
    }

    Image live(const nlohmann::json& atlas, int frame, float backdrop) {
        const auto& meta = atlas["meta"]["mote"];
        const auto triple = [](const auto& list) {
            return glm::dvec3{list[0].template get<double>(), list[1].template get<double>(),
                              list[2].template get<double>()};
        };
        Scene scene{effect};
        scene.effect.camera = {triple(meta["camera"]["position"]), triple(meta["camera"]["target"]),
                               meta["camera"]["height"].get<double>()};
        scene.simulation().play_to(
            {}, 60 * (meta["start"].get<double>() + frame / meta["fps"].get<double>()));
        return scene.light({48, 48}, {.shown = false, .backdrop = {glm::vec3{backdrop}, 1}});
    }
};

float greatest_difference(const Image& sheet, const Image& live, float backdrop) {
    float worst = 0;
    for (std::size_t i = 0; i < live.pixels.size(); ++i) {
        const glm::vec3 error =
            glm::abs(glm::min(sheet.pixels[i] + backdrop * (1 - sheet.pixels[i].a), 1.0F) -
                     glm::min(live.pixels[i], 1.0F));
        worst = std::max({worst, error.r, error.g, error.b});
    }
    return worst;
}

double mean_difference(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        sum += glm::distance(a.pixels[i], b.pixels[i]);
    }
    return sum / static_cast<double>(a.pixels.size());
}

TEST_F(Baking, APremultipliedSheetOverBlackGreyAndWhiteMatchesTheLivePicture) {
    flipbook.seamless = FlipbookExport::Seam::Off;
    const nlohmann::json atlas = bake();
    for (const float backdrop : {0.0F, 0.5F, 1.0F}) {
        EXPECT_LT(greatest_difference(cells(Alpha::Premultiplied).at(3), live(atlas, 3, backdrop),
                                      backdrop),
                  2.0F / 255)
            << backdrop;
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
    EXPECT_GE(std::min(lit.least.x, lit.least.y), 1);
    EXPECT_LE(std::max(lit.most.x, lit.most.y), 46);
    EXPECT_GE(std::max(lit.size().x, lit.size().y), 38);
}

TEST_F(Baking, ASeamlessLoopChangesNoMoreAtItsSeamThanElsewhere) {
    flipbook.frames = 36;
    const auto seam_over_usual = [&] {
        bake();
        const Frames all = cells(Alpha::Premultiplied, {6, 6});
        double usual = 0;
        for (std::size_t i = 1; i < all.size(); ++i) {
            usual += mean_difference(all[i - 1], all[i]) / 35;
        }
        return mean_difference(all.back(), all.front()) / usual;
    };
    EXPECT_LT(seam_over_usual(), 1.5);
    effect.emitters[0].spawn.emplace_back("burst")["once"] = true;
    effect.emitters[0].spawn.back()["count"] = Quantity::constant(1);
    EXPECT_LT(seam_over_usual(), 1.5) << "with a prop, by a cross-fade";
    flipbook.seamless = FlipbookExport::Seam::Off;
    EXPECT_GT(seam_over_usual(), 2);
}

TEST_F(Baking, MotionVectorsAreTheTrueVelocities) {
    effect.emitters = make_effect(lone("", R"("velocity": [3, -1, 0], "size": 2)",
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

TEST_F(Baking, ExrFramesHoldTheLiveLightAndItsAlpha) {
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
    EXPECT_LT(greatest_difference(read,
                                  Scene{effect}.play_to(0.5).light(
                                      {40, 30}, {.shown = false, .backdrop = {0.5, 0.5, 0.5, 1}}),
                                  0.5),
              1e-5);
    EXPECT_GT(total_light(read).r, 1);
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
    const Particles all = Scene{effect}.play_to(0.5).everything();
    const auto last_place = [&](const char* file, const std::string& count, std::size_t stride) {
        const std::string bytes = folder.read(file);
        EXPECT_THAT(bytes, HasSubstr(count + std::to_string(all.size()) + "\n"));
        EXPECT_EQ(bytes.size() - bytes.find("end_header\n") - 11, stride * all.size());
        glm::vec3 place{0};
        std::memcpy(&place, &bytes.at(bytes.size() - stride), sizeof place);
        return place;
    };
    EXPECT_EQ(last_place("out/fx.ply", "element vertex ", 56), all.back().position);
    EXPECT_EQ(last_place("out/fx.pcache", "elements ", 52),
              all.back().position * glm::vec3(-1, 1, 1));
    EXPECT_EQ(std::ranges::count(folder.read("out/fx.csv"), '\n'), std::ssize(all) + 1);
}

TEST_F(Baking, ACancelledExportLeavesTheFolderAsItWas) {
    effect.exports.frames = {.size = {16, 16}, .fps = 10};
    const ExportWatcher gives_up{[](double done) { return done < 0.5; }};
    EXPECT_THAT(to_string(run("frames", gives_up).error()), HasSubstr("cancelled"));
    EXPECT_EQ(folder.entries(), 0);

    ASSERT_TRUE(run("frames"));
    const auto contents = [&] {
        return folder.run("find . -type f -exec cksum {} + -o -print | sort").out;
    };
    const std::string before = contents();
    ++effect.seed;
    EXPECT_FALSE(run("frames", gives_up));
    EXPECT_EQ(contents(), before);
}

} // namespace
} // namespace mote::test
