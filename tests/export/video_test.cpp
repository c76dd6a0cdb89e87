#include "export/export.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"
#include "support/gpu.hpp"
#include "support/key_coverage.hpp"

#include <gmock/gmock.h>
#include <stb_image.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

class Video : public testing::Test {
protected:
    Folder folder;
    Effect effect =
        make_effect(single_particle("", R"("size": 100, "color": [0.8, 0.1, 0.02, 1])",
                                    R"("renderers": [{"type": "billboard", "profile": "square"}])"),
                    R"("name": "fx", "prewarm": 0.1)");
    FramesExport& frames =
        effect.exports.frames = {.size = {16, 16}, .fps = 10, .length = 0.1, .tone_map = false};

    Result<ExportSummary> run(FramesExport::Format format) {
        frames.format = format;
        count_export_keys_of(effect, "frames");
        return export_effect({.effect = effect, .target = "frames", .folder = folder / "out"},
                             &gpu());
    }

    /// Returns the frame delays in centiseconds.
    [[nodiscard]] std::vector<int> gif_delays() const {
        const std::string bytes = folder.read("out/fx.gif");
        int* milliseconds = nullptr;
        glm::ivec4 size{0};
        stbi_image_free(stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                                  static_cast<int>(bytes.size()), &milliseconds,
                                                  &size.x, &size.y, &size.z, &size.w, 4));
        std::vector<int> delays(milliseconds, milliseconds + size.z);
        stbi_image_free(milliseconds);
        std::ranges::for_each(delays, [](int& delay) { delay /= 10; });
        return delays;
    }
};

TEST_F(Video, AGifPlaysAtItsTrueSpeedAndLength) {
    struct Case {
        double fps;
        double length;
        std::vector<int> delays;
    };
    for (const auto& [fps, length, delays] : {Case{60, 0.1, {2, 2, 2, 2, 2}},
                                              {240, 0.05, {2, 3}},
                                              {1000, 0.01, {2}},
                                              {50, 0.04, {2, 2}},
                                              {30, 2.0 / 30, {3, 4}},
                                              {24, 1.0 / 6, {4, 4, 5, 4}}}) {
        frames.fps = fps;
        frames.length = length;
        const auto done = run(FramesExport::Format::Gif);
        ASSERT_TRUE(done) << to_string(done.error());
        EXPECT_EQ(gif_delays(), delays) << fps;
        EXPECT_EQ(std::ranges::count_if(done->warnings,
                                        [](const ExportWarning& warning) {
                                            return warning.detail.find("at 50 fps instead of") !=
                                                   std::string::npos;
                                        }),
                  fps > 50 ? 1 : 0)
            << fps;
    }
}

TEST_F(Video, AnMp4sColoursMatchItsTags) {
    ASSERT_TRUE(run(FramesExport::Format::Mp4));
    ASSERT_TRUE(run(FramesExport::Format::Png));
    EXPECT_EQ(
        folder
            .run("ffprobe -v error -of default=nw=1 -show_entries "
                 "stream=color_range,color_space,color_transfer,color_primaries out/fx.mp4")
            .out,
        "color_range=tv\ncolor_space=bt709\ncolor_transfer=iec61966-2-1\ncolor_primaries=bt709\n");

    // The centre pixel is decoded here with BT.709's own equations.
    const std::string planes = folder.run("ffmpeg -v error -i out/fx.mp4 -f rawvideo -").out;
    const auto sample = [&](std::size_t at) { return static_cast<unsigned char>(planes.at(at)); };
    const double y = (sample(8 * 16 + 8) - 16) / 219.0;
    const double cb = (sample(256 + 4 * 8 + 4) - 128) / 224.0;
    const double cr = (sample(320 + 4 * 8 + 4) - 128) / 224.0;
    const glm::dvec3 decoded =
        255.0 * glm::dvec3{y + 1.5748 * cr, y - 0.1873 * cb - 0.4681 * cr, y + 1.8556 * cb};
    glm::ivec3 size{0};
    const std::unique_ptr<stbi_uc, void (*)(void*)> png{
        stbi_load((folder / "out/fx_0000.png").c_str(), &size.x, &size.y, &size.z, 4),
        stbi_image_free};
    const stbi_uc* pixel = png.get() + std::ptrdiff_t{4} * (8 * 16 + 8);
    EXPECT_GT(decoded.r - decoded.b, 100);
    for (int channel = 0; channel < 3; ++channel) {
        EXPECT_NEAR(decoded[channel], pixel[channel] * pixel[3] / 255.0, 3) << channel;
    }
}

TEST_F(Video, AFailureOfFfmpegIsNamed) {
    const std::string real = folder.run("printf %s \"$(command -v ffmpeg)\"").out;
    const std::string path = std::getenv("PATH");
    setenv("PATH", (folder.path().string() + ':' + path).c_str(), 1);
    // Each script but the last runs the real ffmpeg with its last argument, the output file,
    // replaced.
    const std::string all_but_file = "#!/bin/bash\nexec " + real + R"( "${@:1:$#-1}" )";
    for (const auto& [script, cause] :
         {std::pair{all_but_file + "-f gif -y /dev/full", "No space left on device"},
          {all_but_file + "-c:v absent \"${@: -1}\"", "Unknown encoder 'absent'"},
          {"#!/bin/sh\nkill -9 $$", "was ended by signal 9"}}) {
        folder.write("ffmpeg", script);
        std::filesystem::permissions(folder / "ffmpeg", std::filesystem::perms::owner_all);
        const auto done = run(FramesExport::Format::Gif);
        EXPECT_THAT(done ? "it succeeded" : to_string(done.error()),
                    testing::AllOf(HasSubstr("out/fx.gif: ffmpeg "), HasSubstr(cause)));
        EXPECT_FALSE(std::filesystem::exists(folder / "out"));
    }
    setenv("PATH", path.c_str(), 1);
}

} // namespace
} // namespace mote::test
