// BC6H and BC7, as the Khronos Data Format Specification defines them under the name BPTC. Of
// Debian's libraries only OpenImageIO decodes them, and it depends on some seventy others.

#include "assets/import/image/bptc.hpp"

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace mote {
namespace {

class BlockBits {
public:
    explicit BlockBits(std::string_view block) : block_(block) {}

    int take(int count) {
        int value = 0;
        for (int bit = 0; bit < count; ++bit, ++at_) {
            value |= ((block_[at_ / 8] >> (at_ % 8)) & 1) << bit;
        }
        return value;
    }

private:
    std::string_view block_;
    std::size_t at_ = 0;
};

// Each texel's subset, in one bit or two, from the lowest.
constexpr std::array<std::uint16_t, 64> two_subsets{
    0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80,
    0xE800, 0xFFE8, 0xFF00, 0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310,
    0x3100, 0x8CCE, 0x088C, 0x3110, 0x6666, 0x366C, 0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA,
    0xF0F0, 0x5A5A, 0x33CC, 0x3C3C, 0x55AA, 0x9696, 0xA55A, 0x73CE, 0x13C8, 0x324C, 0x3BDC,
    0x6996, 0xC33C, 0x9966, 0x0660, 0x0272, 0x04E4, 0x4E40, 0x2720, 0xC936, 0x936C, 0x39C6,
    0x639C, 0x9336, 0x9CC6, 0x817E, 0xE718, 0xCCF0, 0x0FCC, 0x7744, 0xEE22};
constexpr std::array<std::uint32_t, 64> three_subsets{
    0xAA685050, 0x6A5A5040, 0x5A5A4200, 0x5450A0A8, 0xA5A50000, 0xA0A05050, 0x5555A0A0, 0x5A5A5050,
    0xAA550000, 0xAA555500, 0xAAAA5500, 0x90909090, 0x94949494, 0xA4A4A4A4, 0xA9A59450, 0x2A0A4250,
    0xA5945040, 0x0A425054, 0xA5A5A500, 0x55A0A0A0, 0xA8A85454, 0x6A6A4040, 0xA4A45000, 0x1A1A0500,
    0x0050A4A4, 0xAAA59090, 0x14696914, 0x69691400, 0xA08585A0, 0xAA821414, 0x50A4A450, 0x6A5A0200,
    0xA9A58000, 0x5090A0A8, 0xA8A09050, 0x24242424, 0x00AA5500, 0x24924924, 0x24499224, 0x50A50A50,
    0x500AA550, 0xAAAA4444, 0x66660000, 0xA5A0A5A0, 0x50A050A0, 0x69286928, 0x44AAAA44, 0x66666600,
    0xAA444444, 0x54A854A8, 0x95809580, 0x96969600, 0xA85454A8, 0x80959580, 0xAA141414, 0x96960000,
    0xAAAA1414, 0xA05050A0, 0xA0A5A5A0, 0x96000000, 0x40804080, 0xA9A8A9A8, 0xAAAAAA44, 0x2A4A5254};

// Each subset's anchor, the texel whose index is stored without its top bit, as a hexadecimal digit
// for each partition. The first subset's is always texel 0.
constexpr std::string_view second_of_two =
    "fffffffffffffffff282288f28228822ff6828ff28222ff66268ff22fffff22f";
constexpr std::string_view second_of_three =
    "33ff83ff88666533338f336a588685ff8f356a8ff3f5ffff3f55585a5a8dfc33";
constexpr std::string_view third_of_three =
    "f883ff38fffffff8f8f3f8f83f6affa8f3faa89a6f8f3668f3ffffffffff3ff8";

struct Partition {
    int subsets;
    int number;

    [[nodiscard]] std::size_t subset_of(std::size_t texel) const {
        const auto shape = static_cast<std::size_t>(number);
        return subsets == 1   ? 0
               : subsets == 2 ? (std::size_t{two_subsets.at(shape)} >> texel) & 1U
                              : (three_subsets.at(shape) >> (2 * texel)) & 3U;
    }

    [[nodiscard]] bool is_anchor(std::size_t texel) const {
        const auto is_in = [&](std::string_view anchors) {
            return anchors[static_cast<std::size_t>(number)] == "0123456789abcdef"[texel];
        };
        return texel == 0 || (subsets == 2 && is_in(second_of_two)) ||
               (subsets == 3 && (is_in(second_of_three) || is_in(third_of_three)));
    }
};

/// Reads each texel's interpolation weight between its two endpoints, in 64ths.
std::array<int, 16> take_weights(BlockBits& bits, int width, const Partition& partition) {
    const int last = (1 << width) - 1;
    std::array<int, 16> weights{};
    for (std::size_t texel = 0; texel < weights.size(); ++texel) {
        weights[texel] =
            (64 * bits.take(width - (partition.is_anchor(texel) ? 1 : 0)) + last / 2) / last;
    }
    return weights;
}

glm::ivec4 between_endpoints(std::span<const glm::ivec4> endpoints, std::size_t subset,
                             const glm::ivec4& weight) {
    return (endpoints[2 * subset] * (64 - weight) + endpoints[2 * subset + 1] * weight + 32) >> 6;
}

/// All but `subsets` are numbers of bits.
struct Bc7Mode {
    int subsets;
    int partition;
    int rotation;
    int selector;
    int colour;
    int alpha;
    int endpoint_p_bit;
    int subset_p_bit;
    int index;
    int second_index;
};

constexpr std::array<Bc7Mode, 8> bc7_modes{{{3, 4, 0, 0, 4, 0, 1, 0, 3, 0},
                                            {2, 6, 0, 0, 6, 0, 0, 1, 3, 0},
                                            {3, 6, 0, 0, 5, 0, 0, 0, 2, 0},
                                            {2, 6, 0, 0, 7, 0, 1, 0, 2, 0},
                                            {1, 0, 2, 1, 5, 6, 0, 0, 2, 3},
                                            {1, 0, 2, 0, 7, 8, 0, 0, 2, 2},
                                            {1, 0, 0, 0, 7, 7, 1, 0, 4, 0},
                                            {2, 6, 0, 0, 5, 5, 1, 0, 2, 0}}};

std::array<glm::ivec4, 6> take_bc7_endpoints(BlockBits& bits, const Bc7Mode& mode) {
    std::array<glm::ivec4, 6> all{};
    const std::span endpoints{all.data(), 2 * static_cast<std::size_t>(mode.subsets)};
    const glm::ivec4 stored{glm::ivec3{mode.colour}, mode.alpha};
    for (int channel = 0; channel < 4; ++channel) {
        for (glm::ivec4& endpoint : endpoints) {
            endpoint[channel] = bits.take(stored[channel]);
        }
    }
    const int extra = mode.endpoint_p_bit + mode.subset_p_bit;
    const glm::ivec4 width = stored + extra;
    int p_bit = 0;
    for (std::size_t i = 0; i < endpoints.size(); ++i) {
        p_bit = mode.subset_p_bit != 0 && i % 2 == 1 ? p_bit : bits.take(extra);
        const glm::ivec4 high = ((endpoints[i] << extra) | p_bit) << (8 - width);
        endpoints[i] = high | (high >> width);
        endpoints[i].a = mode.alpha == 0 ? 255 : endpoints[i].a;
    }
    return all;
}

struct Bc6hMode {
    int code;
    int precision;
    std::array<int, 3> delta; ///< Bits for the endpoints after the first, by channel.
    /// The bits after the code, in runs of four letters and a space: a channel, an endpoint, and
    /// the first and the last bit that the run fills, in hexadecimal.
    std::string_view layout;
};

constexpr std::array<Bc6hMode, 14> bc6h_modes{{
    {0,
     10,
     {5, 5, 5},
     "g244 b244 b344 r009 g009 b009 r104 g344 g203 g104 b300 g303 b104 b311 b203 r204 b322 r304 "
     "b333"},
    {1,
     7,
     {6, 6, 6},
     "g255 g345 r006 b301 b244 g006 b255 b322 g244 b006 b333 b354 r105 g203 g105 g303 b105 b203 "
     "r205 r305"},
    {2,
     11,
     {5, 4, 4},
     "r009 g009 b009 r104 r0aa g203 g103 g0aa b300 g303 b103 b0aa b311 b203 r204 b322 r304 b333"},
    {6,
     11,
     {4, 5, 4},
     "r009 g009 b009 r103 r0aa g344 g203 g104 g0aa g303 b103 b0aa b311 b203 r203 b300 b322 r303 "
     "g244 b333"},
    {10,
     11,
     {4, 4, 5},
     "r009 g009 b009 r103 r0aa b244 g203 g103 g0aa b300 g303 b104 b0aa b203 r203 b312 r303 b343"},
    {14,
     9,
     {5, 5, 5},
     "r008 b244 g008 g244 b008 b344 r104 g344 g203 g104 b300 g303 b104 b311 b203 r204 b322 r304 "
     "b333"},
    {18,
     8,
     {6, 5, 5},
     "r007 g344 b244 g007 b322 g244 b007 b334 r105 g203 g104 b300 g303 b104 b311 b203 r205 r305"},
    {22,
     8,
     {5, 6, 5},
     "r007 b300 b244 g007 g254 b007 g355 b344 r104 g344 g203 g105 g303 b104 b311 b203 r204 b322 "
     "r304 b333"},
    {26,
     8,
     {5, 5, 6},
     "r007 b311 b244 g007 b255 g244 b007 b354 r104 g344 g203 g104 b300 g303 b105 b203 r204 b322 "
     "r304 b333"},
    {30,
     6,
     {6, 6, 6},
     "r005 g344 b301 b244 g005 g255 b255 b322 g244 b005 g355 b333 b354 r105 g203 g105 g303 b105 "
     "b203 r205 r305"},
    {3, 10, {10, 10, 10}, "r009 g009 b009 r109 g109 b109"},
    {7, 11, {9, 9, 9}, "r009 g009 b009 r108 r0aa g108 g0aa b108 b0aa"},
    {11, 12, {8, 8, 8}, "r009 g009 b009 r107 r0ba g107 g0ba b107 b0ba"},
    {15, 16, {4, 4, 4}, "r009 g009 b009 r103 r0fa g103 g0fa b103 b0fa"},
}};

int sign_extended(int value, int width) {
    const int sign = 1 << (width - 1);
    return ((value & (2 * sign - 1)) ^ sign) - sign;
}

/// Expands a value of `precision` bits to 16 bits.
int unquantised(int value, int precision, bool is_signed) {
    const int width = precision - (is_signed ? 1 : 0);
    const int full = is_signed ? 0x7FFF : 0xFFFF;
    const int size = std::abs(value);
    if (precision == 16 || size == 0) {
        return value;
    }
    const int spread =
        size >= (1 << width) - 1 ? full : (size * (full + 1) + (full + 1) / 2) >> width;
    return value < 0 ? -spread : spread;
}

std::array<glm::ivec4, 4> take_bc6h_endpoints(BlockBits& bits, const Bc6hMode& mode,
                                              bool is_signed) {
    const auto digit = [](char character) {
        return character < 'a' ? character - '0' : character - 'a' + 10;
    };
    std::array<glm::ivec4, 4> endpoints{};
    for (std::size_t at = 0; at < mode.layout.size(); at += 5) {
        const std::string_view run = mode.layout.substr(at, 4);
        int& value = endpoints.at(static_cast<std::size_t>(
            digit(run[1])))[static_cast<int>(std::string_view{"rgb"}.find(run[0]))];
        const int step = run[3] < run[2] ? -1 : 1;
        for (int bit = digit(run[2]); bit != digit(run[3]) + step; bit += step) {
            value |= bits.take(1) << bit;
        }
    }
    const bool has_deltas = mode.delta[0] != mode.precision;
    for (int channel = 0; channel < 3; ++channel) {
        const int base = endpoints[0][channel];
        for (glm::ivec4& endpoint : endpoints) {
            int& value = endpoint[channel];
            if (has_deltas && &endpoint != endpoints.data()) {
                value =
                    base + sign_extended(value, mode.delta.at(static_cast<std::size_t>(channel)));
            }
            value = unquantised(is_signed ? sign_extended(value, mode.precision)
                                          : value & ((1 << mode.precision) - 1),
                                mode.precision, is_signed);
        }
    }
    return endpoints;
}

} // namespace

TexelBlock decode_bc6h(std::string_view block, bool is_signed) {
    TexelBlock texels{};
    texels.fill({0, 0, 0, 1});
    BlockBits bits{block};
    int code = bits.take(2);
    code |= code > 1 ? bits.take(3) << 2 : 0;
    const auto* mode = std::ranges::find(bc6h_modes, code, &Bc6hMode::code);
    if (mode == bc6h_modes.end()) {
        return texels; // The specification makes a reserved mode black.
    }
    const auto endpoints = take_bc6h_endpoints(bits, *mode, is_signed);
    const Partition partition = code % 4 == 3 ? Partition{1, 0} : Partition{2, bits.take(5)};
    const auto weights = take_weights(bits, partition.subsets == 1 ? 4 : 3, partition);
    for (std::size_t texel = 0; texel < texels.size(); ++texel) {
        const glm::ivec4 mixed =
            between_endpoints(endpoints, partition.subset_of(texel), glm::ivec4{weights[texel]});
        for (int channel = 0; channel < 3; ++channel) {
            const int half = (std::abs(mixed[channel]) * 31) >> (is_signed ? 5 : 6);
            texels[texel][channel] = glm::unpackHalf1x16(
                static_cast<std::uint16_t>(mixed[channel] < 0 ? half | 0x8000 : half));
        }
    }
    return texels;
}

TexelBlock decode_bc7(std::string_view block) {
    TexelBlock texels{};
    const int number = std::countr_zero(static_cast<std::uint8_t>(block.front()));
    if (number == std::ssize(bc7_modes)) {
        return texels; // The specification makes the reserved mode clear.
    }
    const Bc7Mode& mode = bc7_modes.at(static_cast<std::size_t>(number));
    BlockBits bits{block};
    bits.take(number + 1);
    const Partition partition{mode.subsets, bits.take(mode.partition)};
    const int rotation = bits.take(mode.rotation);
    const bool swaps_indices = bits.take(mode.selector) != 0;
    const auto endpoints = take_bc7_endpoints(bits, mode);
    auto colour = take_weights(bits, mode.index, partition);
    auto alpha = mode.second_index != 0 ? take_weights(bits, mode.second_index, partition) : colour;
    if (swaps_indices) {
        std::swap(colour, alpha);
    }
    for (std::size_t texel = 0; texel < texels.size(); ++texel) {
        glm::ivec4 mixed = between_endpoints(endpoints, partition.subset_of(texel),
                                             {glm::ivec3{colour[texel]}, alpha[texel]});
        std::swap(mixed.a, mixed[(rotation + 3) % 4]);
        texels[texel] = glm::vec4{mixed} / 255.0F;
    }
    return texels;
}

} // namespace mote
