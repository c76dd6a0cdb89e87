#include "assets/import/file_assets.hpp"
#include "assets/import/image/formats.hpp"
#include "effect/io/effect_file.hpp"
#include "export/export.hpp"
#include "support/effects.hpp"
#include "support/folder.hpp"
#include "support/interchange_files.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <random>

namespace mote::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// Each channel has one value all over the header's data window.
std::string exr_file(const std::map<std::string, float>& channels, Imf::Header header = {1, 1},
                     Imf::PixelType type = Imf::FLOAT) {
    const Imath::Box2i window = header.dataWindow();
    const auto count = static_cast<std::size_t>((window.size().x + 1) * (window.size().y + 1));
    std::map<std::string, std::string> planes;
    Imf::FrameBuffer buffer;
    for (const auto& [name, value] : channels) {
        planes[name] = type == Imf::HALF ? raw_bytes(std::vector<half>(count, value))
                                         : raw_bytes(std::vector(count, value));
        header.channels().insert(name, Imf::Channel{type});
        buffer.insert(name, Imf::Slice::Make(type, planes[name].data(), window));
    }
    Imf::StdOSStream stream;
    {
        Imf::OutputFile file{stream, header};
        file.setFrameBuffer(buffer);
        file.writePixels(window.size().y + 1);
    }
    return stream.str();
}

class ImageFiles : public testing::Test {
protected:
    Folder folder;
    FileAssets assets{folder.path()};
    std::string last;

    Result<Image> read(const std::string& bytes, Alpha alpha = Alpha::Straight) {
        last = fmt::format("picture{}", folder.entries());
        folder.write(last, bytes);
        return assets.frames(last, alpha).map([](const auto& frames) { return frames->front(); });
    }

    /// Returns the distance between the image's first pixel and `expected`.
    float error_of(const std::string& bytes, const glm::vec4& expected,
                   Alpha alpha = Alpha::Straight) {
        const Result<Image> image = read(bytes, alpha);
        EXPECT_TRUE(image) << to_string(image.error());
        return image ? glm::distance(image->pixels.front(), expected) : 1;
    }

    std::string refusal(const std::string& bytes) {
        const Result<Image> image = read(bytes);
        return image ? "it loads" : to_string(image.error());
    }
};

constexpr float srgb_128 = 0.21586F;

TEST_F(ImageFiles, ADdsHonoursItsSrgbAndAlphaFlags) {
    const std::string texel{"\xFF\x80\x00\x33", 4};
    EXPECT_LT(error_of(dds_file(1, 1, 29, texel), {0.2, 0.2 * srgb_128, 0, 0.2}), 1e-4);
    EXPECT_LT(error_of(dds_file(1, 1, 28, texel), {0.2, 0.2 * 128 / 255, 0, 0.2}), 1e-4);
    EXPECT_LT(error_of(dds_file(1, 1, 29, texel, 2), {1, srgb_128, 0, 0.2}), 1e-4);
    EXPECT_LT(error_of(dds_file(1, 1, 29, texel), {1, srgb_128, 0, 0.2}, Alpha::Premultiplied),
              1e-4);
    EXPECT_LT(error_of(dds_file(1, 1, 29, texel, 3), {1, srgb_128, 0, 1}), 1e-4);
}

TEST_F(ImageFiles, AnOlderDdsIsReadByItsMasksOrFourCc) {
    const std::string texel{"\xFF\x80\x00\x33", 4};
    // White, with an alpha of 3 in 15.
    const std::string block = std::string(8, '\x33') + "\xFF\xFF" + std::string(6, '\0');
    const std::vector<std::tuple<std::array<std::uint32_t, 7>, std::string, glm::vec4>> cases{
        {{0x41, 0, 32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000}, texel, {0, 0.2 * srgb_128, 0.2, 0.2}},
        {{0x40, 0, 32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000}, texel, {1, srgb_128, 0, 1}},
        {{0x40, 0, 24, 0xFF0000, 0xFF00, 0xFF}, texel.substr(0, 3), {0, srgb_128, 1, 1}},
        {{0x20000, 0, 8, 0xFF}, "\x80", {srgb_128, srgb_128, srgb_128, 1}},
        {{0x20001, 0, 16, 0xFF, 0, 0, 0xFF00}, "\xFF\x33", glm::vec4{0.2F}},
        {{0x2, 0, 8, 0, 0, 0, 0xFF}, "3", glm::vec4{0.2F}},
        {{0x4, 0x33545844}, block, glm::vec4{0.2F}},
        {{0x4, 0x32545844}, block, {1, 1, 1, 0.2}},
        {{0x4, 113}, raw_bytes<half>({8.0F, 2.0F, 1.0F, 0.5F}), {4, 1, 0.5, 0.5}},
        {{0x4, 114}, raw_bytes<float>({7}), {7, 7, 7, 1}}};
    for (const auto& [format, bytes, expected] : cases) {
        EXPECT_LT(error_of(legacy_dds_file(1, 1, format, bytes), expected), 1e-4) << last;
    }
}

TEST_F(ImageFiles, AnExrIsLinearAndPremultipliedInColourOrGrey) {
    for (int method = 0; method < Imf::NUM_COMPRESSION_METHODS; ++method) {
        for (const Imf::PixelType type : {Imf::HALF, Imf::FLOAT}) {
            Imf::Header header{40, 40};
            header.compression() = static_cast<Imf::Compression>(method);
            EXPECT_LT(
                error_of(exr_file({{"R", 4}, {"G", 0.5}, {"B", 0.25}, {"A", 0.5}}, header, type),
                         {4, 0.5, 0.25, 0.5}),
                method >= Imf::DWAA_COMPRESSION ? 0.05 : 1e-9)
                << method;
        }
    }
    EXPECT_EQ(error_of(exr_file({{"Y", 0.3}}), {0.3, 0.3, 0.3, 1}), 0);
    EXPECT_EQ(error_of(exr_file({{"Y", 0.25}, {"A", 0.5}}), {0.25, 0.25, 0.25, 0.5}), 0);
    EXPECT_EQ(error_of(exr_file({{"height", 2}}), {2, 2, 2, 1}), 0);
    EXPECT_THAT(assets.omitted_from(last), testing::IsEmpty());
    EXPECT_EQ(
        error_of(exr_file({{"c.R", -1}, {"c.G", NAN}, {"c.B", INFINITY}, {"n.X", 1}, {"Z", 1}}),
                 {0, 0, 65504, 1}),
        0);
    EXPECT_THAT(assets.omitted_from(last),
                ElementsAre("channel Z", "layer n", "out-of-range values"));
}

TEST_F(ImageFiles, AnExrFillsItsDisplayWindow) {
    const Image image =
        read(exr_file({{"Y", 1}}, {Imath::Box2i{{0, 0}, {1, 1}}, Imath::Box2i{{1, -1}, {2, 0}}}))
            .value();
    EXPECT_THAT(image.pixels, ElementsAre(glm::vec4{0}, glm::vec4{1}, glm::vec4{0}, glm::vec4{0}));
    EXPECT_THAT(assets.omitted_from(last), ElementsAre("pixels outside the display window"));
}

TEST_F(ImageFiles, AHeightIsTheValueThatIsStored) {
    folder.write("a.exr", exr_file({{"Y", 0.2}}));
    folder.write("linear.dds", dds_file(1, 1, 56, "33"));
    folder.write("srgb.dds", dds_file(1, 1, 29, "333\xFF"));
    for (const char* name : {"a.exr", "linear.dds", "srgb.dds"}) {
        EXPECT_NEAR(assets.table(name, AssetUse::HeightField).value()->back().x, 0.2, 1e-5) << name;
        EXPECT_TRUE(assets.table(name, AssetUse::Mask)) << name;
    }
    EXPECT_THAT(choices_for(AssetUse::HeightField).extensions,
                AllOf(Contains(".dds"), Contains(".exr")));
}

TEST_F(ImageFiles, ABundleHoldsThemWithoutLossForLibmote) {
    folder.write("a.dds", dds_file(2, 1, 29, "\x12\x34\x56\x78\x9A\xBC\xDE\xF0"));
    folder.write("f1.exr", exr_file({{"R", 123.456}, {"G", 1e-7}, {"B", 0.1}, {"A", 0}}));
    folder.write("f2.exr", exr_file({{"Y", 0.3}}));
    const Effect effect = make_effect(
        R"({"renderers": [{"type": "billboard", "texture": "a.dds"}, {"type": "billboard", "texture": "f#.exr"}]})");
    ASSERT_TRUE(export_effect({effect, folder.path(), "bundle", folder / "out"}, nullptr));
    const Effect bundled = load_effect(folder / "out/effect.json").value();
    AssetCache library{folder / "out"};
    const auto texture = [](const Effect& of, std::size_t i) {
        return std::get<std::string>(of.emitters[0].renderers[i]["texture"]);
    };
    for (const std::size_t i : {0U, 1U}) {
        for (const Alpha alpha : {Alpha::Straight, Alpha::Premultiplied}) {
            const Frames& packed = *library.frames(texture(bundled, i), alpha).value();
            EXPECT_EQ(packed.size(), i + 1);
            EXPECT_TRUE(std::ranges::equal(
                packed, *assets.frames(texture(effect, i), alpha).value(),
                [](const Image& a, const Image& b) {
                    return a.size == b.size && a.pixels == b.pixels && a.linear == b.linear;
                }));
        }
        EXPECT_THAT(
            to_string(
                AssetCache{folder.path()}.frames(texture(effect, i), Alpha::Straight).error()),
            HasSubstr("only from bundles. Make one with mote export --to bundle"));
    }
}

TEST_F(ImageFiles, ThatCannotBeUsedAreRefusedWithTheReason) {
    const auto with_word = [](std::string bytes, std::size_t at, std::uint32_t word) {
        return bytes.replace(at, 4, raw_bytes(std::vector{word}));
    };
    const std::string dds = dds_file(1, 1, 28, "abcd");
    EXPECT_THAT(refusal(dds_file(4'000'000'000, 9, 98, "")), HasSubstr("4000000000x9"));
    EXPECT_THAT(refusal(dds_file(8192, 8192, 98, "")), HasSubstr("cut short"));
    EXPECT_THAT(refusal(dds_file(0, 1, 98, "")), HasSubstr("damaged"));
    EXPECT_THAT(refusal(dds_file(1, 1, 103, "abcd")), HasSubstr("pixel format DXGI 103"));
    EXPECT_THAT(refusal(legacy_dds_file(1, 1, {4, 0x32595559}, "abcd")),
                HasSubstr("pixel format YUY2"));
    EXPECT_THAT(refusal(with_word(dds, 136, 4)), HasSubstr("a cube map"));
    EXPECT_THAT(refusal(with_word(dds, 140, 2)), HasSubstr("a texture array"));
    EXPECT_THAT(refusal(with_word(with_word(dds, 132, 4), 24, 2)), HasSubstr("a volume texture"));

    const std::string exr = exr_file({{"Y", 1}});
    EXPECT_THAT(refusal(with_word(exr, exr.find("dataWindow") + 29, 999'999)),
                HasSubstr("1000000x1"));
    EXPECT_THAT(refusal(with_word(exr, 4, 0x802)), HasSubstr("a deep OpenEXR image"));
    EXPECT_THAT(refusal(exr_file({{"U", 1}, {"V", 1}})), HasSubstr("among its channels (U, V)"));
}

TEST_F(ImageFiles, TruncatedFilesAreRefusedAndCorruptFilesDoNotThrow) {
    std::mt19937 random{1};
    const auto is_read = [](const std::string& bytes) {
        Omissions omitted;
        const auto imported = import_dds_or_exr(bytes, omitted);
        return imported ? imported->has_value() : decode_image(bytes).has_value();
    };
    for (const std::string& whole :
         {dds_file(5, 3, 98, std::string(32, 'x')), exr_file({{"R", 1}, {"G", 2}}, {9, 9}),
          bake(StoredImage{{{1, 1}, {glm::vec4{1}}}})}) {
        ASSERT_TRUE(is_read(whole));
        for (std::size_t at = 0; at < whole.size(); ++at) {
            EXPECT_FALSE(is_read(whole.substr(0, at))) << at;
            std::string changed = whole;
            changed[at] = static_cast<char>(random());
            EXPECT_NO_THROW(is_read(changed)) << at;
        }
    }
}

} // namespace
} // namespace mote::test
