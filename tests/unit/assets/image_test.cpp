#include "assets/import/file_assets.hpp"
#include "generate_assets/tiling_noise.hpp"
#include "support/folder.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/noise.hpp>
#include <gmock/gmock.h>
#include <stb_image_write.h>

#include <array>

namespace mote::test {
namespace {

using testing::HasSubstr;

class Images : public testing::Test {
protected:
    Folder folder;
    FileAssets assets{folder.path()};

    Images() {
        constexpr std::array<unsigned char, 8> rgba{255, 128, 0, 255, 255, 255, 255, 51};
        stbi_write_png((folder / "two.png").string().c_str(), 2, 1, 4, rgba.data(), 0);
    }

    std::string error_in(const std::string& name) {
        return to_string(assets.frames(name, Alpha::Straight).error());
    }
};

TEST_F(Images, AreDecodedFromSrgbAndPremultiplied) {
    const auto image = assets.frames("two.png", Alpha::Straight).value();
    EXPECT_LT(glm::distance(image->front().pixels.at(0), {1, 0.21586, 0, 1}), 1e-4);
    EXPECT_LT(glm::distance(image->front().pixels.at(1), glm::vec4{0.2F}), 1e-4);
    EXPECT_EQ(assets.frames("two.png", Alpha::Straight).value(), image);
    EXPECT_EQ(assets.frames("two.png", Alpha::Premultiplied).value()->front().pixels.at(1),
              (glm::vec4{1, 1, 1, 0.2F}));
}

TEST_F(Images, ThirdPartyFilesLoadWithTheirColours) {
    const std::filesystem::path samples =
        std::filesystem::absolute(MOTE_SOURCE_DIR "/../shared/samples/textures");
    if (!std::filesystem::exists(samples)) {
        GTEST_SKIP() << "there are no sample textures beside the project";
    }
    for (const auto& entry : std::filesystem::directory_iterator{samples}) {
        EXPECT_TRUE(assets.frames(entry.path().string(), Alpha::Straight)) << entry.path();
    }

    // The pixel at (20, 9), as ImageMagick reads it.
    for (const auto& [name, stored] :
         {std::pair{"pngsuite_basn4a08.png", glm::vec4{180, 180, 180, 164}},
          {"pngsuite_basn6a08.png", {224, 255, 6, 164}},
          {"pngsuite_basi6a08.png", {224, 255, 6, 164}},
          {"pngsuite_basn6a16.png", {39.23, 255, 0, 148.07}},
          {"pngsuite_tbbn3p08.png", {121, 121, 121, 255}},
          {"imagers_progressive.jpg", {147, 157, 123, 255}}}) {
        const Image& image =
            assets.frames((samples / name).string(), Alpha::Straight).value()->front();
        const glm::vec4 unit = stored / 255.0F;
        const glm::vec4 expected =
            glm::vec4{srgb_to_linear(unit.r), srgb_to_linear(unit.g), srgb_to_linear(unit.b), 1} *
            unit.a;
        EXPECT_LT(glm::distance(image.pixels.at(9 * static_cast<std::size_t>(image.size.x) + 20),
                                expected),
                  0.012)
            << name;
    }
}

TEST_F(Images, ThatCannotBeUsedAreRefusedWithTheReason) {
    folder.write("notes.png", "not a picture");
    folder.write("short.png", folder.read("two.png").substr(0, 45));
    const std::vector<unsigned char> row(9000);
    stbi_write_png((folder / "wide.png").string().c_str(), 9000, 1, 1, row.data(), 0);

    EXPECT_THAT(error_in("gone.png"), HasSubstr("gone.png: cannot open the file: No such file"));
    EXPECT_THAT(error_in("notes.png"), HasSubstr("Save it as PNG"));
    EXPECT_THAT(error_in("short.png"), HasSubstr("cut short"));
    EXPECT_THAT(error_in("wide.png"), HasSubstr("9000x1"));
    folder.write("f1.png", folder.read("two.png"));
    stbi_write_png((folder / "f2.png").string().c_str(), 3, 1, 1, row.data(), 0);
    EXPECT_THAT(error_in("f#.png"),
                HasSubstr("f2.png: it is 3x1, and the first of its sequence is 2x1"));
    EXPECT_THAT(error_in("g#.png"), HasSubstr("no file has a number"));
    EXPECT_THAT(error_in("builtin:glwo"), HasSubstr(R"(Did you mean "builtin:glow"?)"));
}

TEST_F(Images, BuiltInSpritesEndWithinTheirFrames) {
    for (const std::string name : {"flame", "flower", "glow", "ring", "smoke", "spark", "star"}) {
        for (const Image& frame : *assets.frames("builtin:" + name, Alpha::Straight).value()) {
            const int last = frame.size.x - 1;
            for (int i = 0; i <= last; ++i) {
                for (const glm::ivec2 at : {glm::ivec2{i, 0}, {i, last}, {0, i}, {last, i}}) {
                    ASSERT_LT(frame[at].a, 1 / 255.0) << name;
                }
            }
        }
    }
}

TEST_F(Images, TheFlameEndsInTipsBelowTheTopOfEveryFrame) {
    for (int number = 0;
         const Image& frame : *assets.frames("builtin:flame", Alpha::Straight).value()) {
        const auto width_at = [&](int y) {
            return std::count_if(&frame[{0, y}], &frame[{0, y + 1}],
                                 [](glm::vec4 pixel) { return pixel.a > 0.02F; });
        };
        int top = 0;
        while (width_at(top) == 0) {
            ++top;
        }
        EXPECT_GE(top, 3) << number;
        EXPECT_LE(width_at(top), 12) << number;
        ++number;
    }
}

TEST(Textures, TilingNoiseMatchesPerlinNoise) {
    const glm::vec3 period{64, 3, 1};
    TilingNoise noise{period};
    for (int step = 0; step < 2000; ++step) {
        const glm::vec3 at = glm::vec3{0.031F, 0.017F, 0.0013F} * static_cast<float>(step);
        ASSERT_NEAR(noise(at), glm::perlin(at, period), 1e-3) << step;
    }
}

} // namespace
} // namespace mote::test
