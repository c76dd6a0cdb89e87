#include "assets/import/asset_warnings.hpp"
#include "effect/analysis/warnings.hpp"
#include "render/readback/overdraw_readback.hpp"
#include "support/images.hpp"
#include "support/interchange_files.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace mote::test {
namespace {

using testing::HasSubstr;

class Trimming : public testing::Test {
protected:
    static constexpr glm::ivec2 size{256, 256};
    Folder folder;

    /// Of its 64 by 64 texels, a right triangle with sides of 48 is visible.
    void SetUp() override {
        std::string file{"\0\0\2\0\0\0\0\0\0\0\0\0\x40\0\x40\0\x20\x28", 18};
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 64; ++x) {
                file += std::string(4, x >= 8 && x <= y && y < 56 ? '\xFF' : '\0');
            }
        }
        folder.write("triangle.tga", file);
    }
    void TearDown() override { gpu().uses_geometry_shaders = gpu().features().geometry_shaders; }

    static std::string billboard(std::string_view keys, bool trim) {
        return fmt::format(R"("renderers": [{{"type": "billboard", {}, "trim": {}}}])", keys, trim);
    }

    /// Sprites of every size and angle, in perspective, must look the same in both forms.
    void expect_the_same_picture(std::string_view keys, DrawPath path = DrawPath::Auto) {
        const auto picture = [&](bool trim) {
            const Effect effect =
                make_effect(fmt::format(R"({{"spawn": [{{"type": "burst", "count": 40}}], {},
                    "modules": [{{"type": "spin", "angle": {{"min": 0, "max": 360}}}}],
                    "initial": {{"speed": {{"min": 0, "max": 12}}, "spread": 180, "size": {{"min": 0.02, "max": 3}}}}}})",
                                        billboard(keys, trim)),
                            R"("camera": {"position": [1, 2, 6], "target": [0, 0, 0]})");
            return Scene{effect, path, folder.path()}.play_to(0.25).render_hdr(size);
        };
        const Image whole = picture(false);
        EXPECT_GT(total_radiance(whole).r, 1000) << keys;
        for (const bool geometry_shaders : {gpu().features().geometry_shaders, false}) {
            gpu().uses_geometry_shaders = geometry_shaders;
            EXPECT_LT(relative_difference(whole, picture(true)), 1e-3) << keys << geometry_shaders;
        }
    }

    /// Returns the figures for two sprites of 192 pixels, one over the other.
    OverdrawFigures overdraw_of(std::string_view keys, bool trim) {
        const std::string sprite = single_particle("", R"("size": 48)", billboard(keys, trim));
        const Effect effect = make_effect(sprite + "," + sprite, pixel_per_metre_camera);
        FileAssets assets{folder.path()};
        const auto player = Player::create(gpu(), effect, assets).value();
        player->simulation().play_to(player->simulation().add_instance(), 1);
        const FrameTargets targets{gpu(), size};
        player->draw({effect.camera, size}, targets, {.auxiliary_pass = AuxiliaryPass::Overdraw});
        OverdrawReadback readback{gpu()};
        for (readback.request(targets); !readback.idle(); readback.poll()) {
            gpu().finish();
        }
        return readback.latest().value();
    }
};

TEST_F(Trimming, LowersOverdrawToTheAreaOfTheOutline) {
    constexpr std::string_view keys = R"("texture": "triangle.tga", "blend": "alpha")";
    const OverdrawFigures whole = overdraw_of(keys, false);
    EXPECT_EQ(whole.covered_pixels, 192U * 192);
    EXPECT_EQ(whole.peak_layers, 2U);
    EXPECT_EQ(whole.mean_layers(), 2);
    EXPECT_EQ(whole.screens(), 2 * 0.75 * 0.75);

    // Half a texel and four pixels are added on each side, and a texel is three pixels wide.
    const double side = 48 + 2 * (0.5 + 4.0 / 3);
    const double fraction = (side * side - 47.0 * 47 / 2) / (64 * 64);
    for (const bool geometry_shaders : {gpu().features().geometry_shaders, false}) {
        gpu().uses_geometry_shaders = geometry_shaders;
        const OverdrawFigures trimmed = overdraw_of(keys, true);
        EXPECT_NEAR(trimmed.screens() / whole.screens(), fraction, 0.01);
        EXPECT_EQ(trimmed.peak_layers, 2U) << "its triangles do not overlap";
    }
}

TEST_F(Trimming, KeepsThePictureOfATiltedFlipbook) {
    expect_the_same_picture(
        R"("texture": "triangle.tga", "sheet": [2, 1], "blend": "alpha", "facing": "flat", "lit": 0.5)");
}

TEST_F(Trimming, KeepsThePictureOnTheFastPath) {
    constexpr std::string_view keys = R"("texture": "triangle.tga", "motion_blur": 2)";
    expect_the_same_picture(keys);
    expect_the_same_picture(keys, DrawPath::Billboard);
}

TEST_F(Trimming, IsIgnoredWithAWarningWhereItCannotKeepThePicture) {
    const auto effect_with = [](std::string_view keys) {
        return make_effect(single_particle("", "", billboard(keys, true)));
    };
    constexpr std::string_view scrolled = R"("texture": "triangle.tga", "scroll": [1, 0])";
    EXPECT_THAT(find_warnings(effect_with(scrolled)).at(0).cause, HasSubstr("scroll moves"));
    EXPECT_EQ(overdraw_of(scrolled, true).covered_pixels, 192U * 192);
    EXPECT_THAT(find_warnings(effect_with(R"("texture": "a.png", "sort_group": 1)")).at(0).cause,
                HasSubstr("a sort group"));
    EXPECT_TRUE(find_warnings(effect_with(R"("texture": "a.png", "erosion": 0.5)")).empty());

    constexpr std::uint32_t bc1 = 71;
    folder.write("a.dds", dds_file(4, 4, bc1, std::string(8, '\0')));
    FileAssets assets{folder.path()};
    EXPECT_THAT(import_warnings(effect_with(R"("texture": "a.dds")"), assets).at(0).cause,
                HasSubstr("block-compressed"));
}

} // namespace
} // namespace mote::test
