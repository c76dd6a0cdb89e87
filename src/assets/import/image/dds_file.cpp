#include "assets/import/binary.hpp"
#include "assets/import/image/bptc.hpp"
#include "assets/import/image/formats.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/packing.hpp>
#include <squish.h>

#include <algorithm>
#include <cctype>

namespace mote {
namespace {

using ChannelMasks = std::array<std::uint64_t, 4>;

struct DdsHeader {
    std::uint32_t magic, size, flags, height, width, pitch, depth, mipmaps;
    std::array<std::uint32_t, 11> reserved;
    std::uint32_t format_size, format_flags, four_cc, bits;
    std::array<std::uint32_t, 4> masks;
    std::uint32_t caps, caps2;
    std::array<std::uint32_t, 3> unused;
};

struct Dx10Header {
    std::uint32_t format, dimension, flags, array_size, alpha_mode;
};

constexpr std::uint32_t four_cc(std::string_view characters) {
    return std::bit_cast<std::uint32_t>(
        std::array{characters[0], characters[1], characters[2], characters[3]});
}

/// Bc1 and the later codings store blocks of 4 by 4 texels.
enum class DdsCoding {
    Masks,
    Half,
    Float,
    Float11,
    SharedExponent,
    Bc1,
    Bc2,
    Bc3,
    Bc4,
    Bc5,
    Bc6h,
    Bc7
};

struct DdsFormat {
    DdsCoding coding;
    std::size_t bytes; ///< The size of a texel, or of a block.
    ChannelMasks masks{};
    bool is_signed = false;
    bool srgb = false;
    bool premultiplied = false;
    bool opaque = false;

    [[nodiscard]] int side() const { return coding >= DdsCoding::Bc1 ? 4 : 1; }
};

std::optional<DdsFormat> dxgi_format(std::uint32_t number) {
    using enum DdsCoding;
    constexpr ChannelMasks rgba{0xFF, 0xFF00, 0xFF0000, 0xFF000000};
    constexpr ChannelMasks bgra{0xFF0000, 0xFF00, 0xFF, 0xFF000000};
    constexpr ChannelMasks bgrx{0xFF0000, 0xFF00, 0xFF, 0};
    // The rows are ranges of DXGI_FORMAT values. A typeless format reads as UNORM.
    struct Row {
        std::uint32_t first, last;
        DdsFormat format;
    };
    const std::array<Row, 31> rows{{
        {2, 2, {Float, 16}},
        {6, 6, {Float, 12}},
        {10, 10, {Half, 8}},
        {11, 11, {Masks, 8, {0xFFFF, 0xFFFF0000, 0xFFFFULL << 32U, 0xFFFFULL << 48U}}},
        {16, 16, {Float, 8}},
        {24, 24, {Masks, 4, {0x3FF, 0xFFC00, 0x3FF00000, 0xC0000000}}},
        {26, 26, {Float11, 4}},
        {27, 29, {Masks, 4, rgba, false, number == 29}},
        {34, 34, {Half, 4}},
        {35, 35, {Masks, 4, {0xFFFF, 0xFFFF0000}}},
        {41, 41, {Float, 4}},
        {49, 49, {Masks, 2, {0xFF, 0xFF00}}},
        {54, 54, {Half, 2}},
        {56, 56, {Masks, 2, {0xFFFF, 0xFFFF, 0xFFFF}}},
        {61, 61, {Masks, 1, {0xFF, 0xFF, 0xFF}}},
        {65, 65, {Masks, 1, {0, 0, 0, 0xFF}}},
        {67, 67, {SharedExponent, 4}},
        {70, 72, {Bc1, 8, {}, false, number == 72}},
        {73, 75, {Bc2, 16, {}, false, number == 75}},
        {76, 78, {Bc3, 16, {}, false, number == 78}},
        {79, 81, {Bc4, 8, {}, number == 81}},
        {82, 84, {Bc5, 16, {}, number == 84}},
        {85, 85, {Masks, 2, {0xF800, 0x7E0, 0x1F}}},
        {86, 86, {Masks, 2, {0x7C00, 0x3E0, 0x1F, 0x8000}}},
        {87, 87, {Masks, 4, bgra}},
        {90, 91, {Masks, 4, bgra, false, number == 91}},
        {88, 88, {Masks, 4, bgrx}},
        {92, 93, {Masks, 4, bgrx, false, number == 93}},
        {94, 96, {Bc6h, 16, {}, number == 96}},
        {97, 99, {Bc7, 16, {}, false, number == 99}},
        {115, 115, {Masks, 2, {0xF00, 0xF0, 0xF, 0xF000}}},
    }};
    const auto* row = std::ranges::find_if(
        rows, [&](const Row& one) { return number >= one.first && number <= one.last; });
    return row == rows.end() ? std::nullopt : std::optional{row->format};
}

/// A header from before DX10 cannot say that colour is sRGB, which by custom it is.
std::optional<DdsFormat> legacy_format(const DdsHeader& header) {
    constexpr std::uint32_t has_alpha = 0x3, has_four_cc = 0x4, has_rgb = 0x40, has_grey = 0x20000;
    constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 18> as_dxgi{
        {{four_cc("DXT1"), 72},
         {four_cc("DXT2"), 75},
         {four_cc("DXT3"), 75},
         {four_cc("DXT4"), 78},
         {four_cc("DXT5"), 78},
         {four_cc("ATI1"), 80},
         {four_cc("BC4U"), 80},
         {four_cc("BC4S"), 81},
         {four_cc("ATI2"), 83},
         {four_cc("BC5U"), 83},
         {four_cc("BC5S"), 84},
         {36, 11},
         {111, 54},
         {112, 34},
         {113, 10},
         {114, 41},
         {115, 16},
         {116, 2}}};
    if ((header.format_flags & has_four_cc) != 0) {
        for (const auto& [code, number] : as_dxgi) {
            if (code == header.four_cc) {
                DdsFormat format = *dxgi_format(number);
                format.premultiplied = code == four_cc("DXT2") || code == four_cc("DXT4");
                return format;
            }
        }
        return {};
    }
    if ((header.format_flags & (has_alpha | has_rgb | has_grey)) == 0 || header.bits % 8 != 0 ||
        header.bits == 0 || header.bits > 32) {
        return {};
    }
    const auto [red, green, blue, alpha] = header.masks;
    const bool grey = (header.format_flags & has_grey) != 0 || (green | blue) == 0;
    return DdsFormat{DdsCoding::Masks,
                     header.bits / 8,
                     {red, grey ? red : green, grey ? red : blue,
                      (header.format_flags & has_alpha) != 0 ? alpha : 0},
                     false,
                     true};
}

Result<DdsFormat> format_of(const DdsHeader& header, const std::optional<Dx10Header>& dx10) {
    constexpr std::uint32_t cube = 0x200, volume = 0x200000, dx10_cube = 0x4;
    constexpr std::uint32_t dx10_volume = 4, premultiplied = 2, opaque = 3;
    const char* shape =
        (header.caps2 & cube) != 0 || (dx10 && (dx10->flags & dx10_cube) != 0) ? "a cube map"
        : header.depth > 1 &&
                ((header.caps2 & volume) != 0 || (dx10 && dx10->dimension == dx10_volume))
            ? "a volume texture"
        : dx10 && dx10->array_size > 1 ? "a texture array"
                                       : nullptr;
    if (shape != nullptr) {
        return fail({.cause = fmt::format("this is {}, and Mote reads only 2D textures", shape),
                     .hint = "Save it as one picture, a sheet or a numbered sequence"});
    }
    auto format = dx10 ? dxgi_format(dx10->format) : legacy_format(header);
    if (!format) {
        const std::string_view characters{reinterpret_cast<const char*>(&header.four_cc), 4};
        const bool legible =
            std::ranges::all_of(characters, [](unsigned char c) { return std::isprint(c) != 0; });
        return fail(
            {.cause = fmt::format("Mote does not read the DDS pixel format {}",
                                  dx10      ? fmt::format("DXGI {}", dx10->format)
                                  : legible ? std::string{characters}
                                            : fmt::format("with FourCC {} and flags {:#x}",
                                                          header.four_cc, header.format_flags)),
             .hint = "Save it as RGBA, or as one of BC1 to BC7"});
    }
    if (dx10) {
        format->premultiplied = dx10->alpha_mode % 8 == premultiplied;
        format->opaque = dx10->alpha_mode % 8 == opaque;
    }
    return *format;
}

/// A single channel decodes as grey, and alpha alone as white.
glm::vec4 decode_texel(std::string_view bytes, const DdsFormat& format) {
    if (format.coding == DdsCoding::Float11 || format.coding == DdsCoding::SharedExponent) {
        const auto word = binary_at<std::uint32_t>(bytes, 0);
        // These are unpacked as half floats, because GLM's own function gets the smallest values
        // wrong.
        const auto half = [&](unsigned from, unsigned width) {
            return glm::unpackHalf1x16(
                static_cast<std::uint16_t>(((word >> from) & ((1U << width) - 1)) << (15 - width)));
        };
        return {format.coding == DdsCoding::Float11
                    ? glm::vec3{half(0, 11), half(11, 11), half(22, 10)}
                    : glm::unpackF3x9_E1x5(word),
                1};
    }
    glm::vec4 texel{0, 0, 0, 1};
    if (format.coding == DdsCoding::Masks) {
        const auto word = binary_at<std::uint64_t>(bytes, 0);
        texel = format.masks[0] == 0 ? glm::vec4{1} : texel;
        for (int channel = 0; const std::uint64_t mask : format.masks) {
            if (mask != 0) {
                texel[channel] = static_cast<float>(word & mask) / static_cast<float>(mask);
            }
            ++channel;
        }
        return texel;
    }
    const std::size_t width = format.coding == DdsCoding::Half ? 2 : 4;
    for (std::size_t at = 0; at < bytes.size(); at += width) {
        texel[static_cast<int>(at / width)] =
            width == 2 ? glm::unpackHalf1x16(binary_at<std::uint16_t>(bytes, at))
                       : binary_at<float>(bytes, at);
    }
    return bytes.size() == width ? glm::vec4{glm::vec3{texel.r}, 1} : texel;
}

/// libsquish compresses BC4 and BC5, but does not decompress them.
float bc4_value(std::string_view block, std::size_t texel, bool is_signed) {
    const auto stored = [&](std::size_t at) {
        return is_signed ? static_cast<float>(binary_at<std::int8_t>(block, at)) / 127
                         : static_cast<float>(binary_at<std::uint8_t>(block, at)) / 255;
    };
    const auto index =
        static_cast<float>((binary_at<std::uint64_t>(block, 0) >> (16 + 3 * texel)) & 7U);
    const float steps = stored(0) > stored(1) ? 7 : 5;
    if (index > steps) {
        return index == 7 ? 1.0F : is_signed ? -1.0F : 0.0F;
    }
    return glm::mix(std::max(stored(0), -1.0F), std::max(stored(1), -1.0F),
                    index < 2 ? index : (index - 1) / steps);
}

TexelBlock decode_block(std::string_view block, const DdsFormat& format) {
    using enum DdsCoding;
    if (format.coding >= Bc6h) {
        return format.coding == Bc7 ? decode_bc7(block) : decode_bc6h(block, format.is_signed);
    }
    TexelBlock texels{};
    if (format.coding >= Bc4) {
        for (std::size_t i = 0; i < texels.size(); ++i) {
            const float red = bc4_value(block, i, format.is_signed);
            texels[i] = format.coding == Bc4
                            ? glm::vec4{red, red, red, 1}
                            : glm::vec4{red, bc4_value(block.substr(8), i, format.is_signed), 0, 1};
        }
        return texels;
    }
    std::array<glm::u8vec4, 16> bytes{};
    squish::Decompress(reinterpret_cast<squish::u8*>(bytes.data()), block.data(),
                       format.coding == Bc1   ? squish::kDxt1
                       : format.coding == Bc2 ? squish::kDxt3
                                              : squish::kDxt5);
    std::ranges::transform(bytes, texels.begin(), [](glm::vec4 texel) { return texel / 255.0F; });
    return texels;
}

Image decode_surface(std::string_view bytes, glm::ivec2 size, const DdsFormat& format) {
    Image image{.size = size, .linear = !format.srgb};
    image.pixels.resize(image.index_of({0, size.y}));
    for (int y = 0; y < size.y; y += format.side()) {
        for (int x = 0; x < size.x; x += format.side()) {
            const std::string_view stored = bytes.substr(0, format.bytes);
            bytes.remove_prefix(format.bytes);
            if (format.side() == 1) {
                image[{x, y}] = decode_texel(stored, format);
                continue;
            }
            for (int i = 0; const glm::vec4& texel : decode_block(stored, format)) {
                if (const glm::ivec2 at{x + i % 4, y + i / 4}; at.x < size.x && at.y < size.y) {
                    image[at] = texel;
                }
                ++i;
            }
        }
    }
    return image;
}

/// Returns the blocks, with as many of the declared mipmaps as the file holds.
BlockImage blocks_of(std::string_view bytes, glm::ivec2 size, std::uint32_t mipmaps,
                     const DdsFormat& format) {
    using enum BlockFormat;
    constexpr std::array<std::array<BlockFormat, 2>, 7> by_coding_and_sign{{{Bc1, Bc1},
                                                                            {Bc2, Bc2},
                                                                            {Bc3, Bc3},
                                                                            {Bc4, Bc4Signed},
                                                                            {Bc5, Bc5Signed},
                                                                            {Bc6h, Bc6hSigned},
                                                                            {Bc7, Bc7}}};
    const auto coding =
        static_cast<std::size_t>(format.coding) - static_cast<std::size_t>(DdsCoding::Bc1);
    BlockImage::Layout layout{by_coding_and_sign.at(coding).at(format.is_signed ? 1 : 0),
                              std::clamp(mipmaps, 1U, mipmap_count(size)), format.srgb ? 1U : 0U,
                              format.opaque ? 1U : 0U};
    while (layout.bytes(size) > bytes.size()) {
        --layout.levels;
    }
    return {layout, std::string{bytes.substr(0, layout.bytes(size))}};
}

} // namespace

Result<StoredImage> decode_dds(std::string_view bytes) {
    const auto header = binary_at<DdsHeader>(bytes, 0);
    std::optional<Dx10Header> dx10;
    if (header.four_cc == four_cc("DX10")) {
        dx10 = binary_at<Dx10Header>(bytes, sizeof header);
    }
    const std::size_t start = sizeof header + (dx10 ? sizeof *dx10 : 0);
    if (bytes.size() < start) {
        return damaged_image();
    }
    return check_image_size(header.width, header.height)
        .and_then([&] { return format_of(header, dx10); })
        .and_then([&](const DdsFormat& format) -> Result<StoredImage> {
            const glm::ivec2 size{header.width, header.height};
            const glm::ivec2 blocks = (size + format.side() - 1) / format.side();
            if (bytes.size() - start <
                static_cast<std::size_t>(blocks.x * blocks.y) * format.bytes) {
                return damaged_image();
            }
            Image image = decode_surface(bytes.substr(start), size, format);
            if (format.side() > 1) {
                image.blocks = std::make_shared<const BlockImage>(
                    blocks_of(bytes.substr(start), size, header.mipmaps, format));
            }
            image.eight_bit =
                format.coding == DdsCoding::Masks && std::popcount(format.masks[0]) <= 8;
            for (glm::vec4& pixel : image.pixels) {
                if (format.srgb) {
                    pixel = {srgb_to_linear(pixel.r), srgb_to_linear(pixel.g),
                             srgb_to_linear(pixel.b), pixel.a};
                }
                pixel.a = format.opaque ? 1 : pixel.a;
            }
            return StoredImage{std::move(image), format.premultiplied};
        });
}

} // namespace mote
