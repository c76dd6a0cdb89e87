#include "runtime/image_file.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <array>
#include <memory>

namespace mote {
namespace {

constexpr int channels = 4;

/// Takes over stb_image's `data`, if there is any, turning each pixel into linear light.
template <class Channel, class Decode>
bool take_pixels(Channel* data, Image& image, const Decode& decode) {
    const std::unique_ptr<Channel, decltype(&stbi_image_free)> owned{data, &stbi_image_free};
    if (!owned) {
        return false;
    }
    image.pixels.resize(static_cast<std::size_t>(image.size.x) *
                        static_cast<std::size_t>(image.size.y));
    for (glm::vec4& pixel : image.pixels) {
        pixel = decode(glm::vec4{data[0], data[1], data[2], data[3]});
        data += channels;
    }
    return true;
}

glm::vec4 from_srgb(glm::vec4 words, Alpha alpha) {
    const glm::vec4 unit = words / 65535.0F;
    const glm::vec3 light{srgb_to_linear(unit.r), srgb_to_linear(unit.g), srgb_to_linear(unit.b)};
    return {light * (alpha == Alpha::Straight ? unit.a : 1), unit.a};
}

/// The formats that artists meet and Mote does not read, by how their files begin.
std::string kind_of(std::string_view bytes) {
    constexpr std::array<std::pair<std::string_view, const char*>, 7> kinds{
        {{"DDS ", "a DDS texture"},
         {"\xABKTX", "a KTX texture"},
         {"v/1\x01", "an OpenEXR image"},
         {"RIFF", "a WebP image or a video"},
         {"II*", "a TIFF image"},
         {{"MM\0*", 4}, "a TIFF image"},
         {"<", "an SVG or other text"}}};
    for (const auto& [start, kind] : kinds) {
        if (bytes.starts_with(start)) {
            return fmt::format("{}, which is ", kind);
        }
    }
    return "";
}

glm::vec4 from_radiance(glm::vec4 light) {
    constexpr float brightest_half = 65504;
    return {std::min(light.r, brightest_half), std::min(light.g, brightest_half),
            std::min(light.b, brightest_half), 1};
}

} // namespace

Result<Image> decode_image(std::string_view bytes, Alpha alpha) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Image image;
    int* width = &image.size.x;
    int* height = &image.size.y;
    int stored_channels = 0;
    if (stbi_info_from_memory(data, length, width, height, &stored_channels) == 0) {
        return fail({.cause = "this is " + kind_of(bytes) + "not an image that Mote reads",
                     .remedy = "Save it as PNG, JPEG, TGA, BMP or Radiance HDR"});
    }
    if (std::max(*width, *height) > longest_image_side) {
        return fail(
            {.cause = fmt::format("the image is {}x{}", *width, *height),
             .remedy = fmt::format("Scale it down to {} pixels a side", longest_image_side)});
    }
    const bool decoded =
        stbi_is_hdr_from_memory(data, length) != 0
            ? take_pixels(
                  stbi_loadf_from_memory(data, length, width, height, &stored_channels, channels),
                  image, from_radiance)
            : take_pixels(
                  stbi_load_16_from_memory(data, length, width, height, &stored_channels, channels),
                  image, [&](glm::vec4 words) { return from_srgb(words, alpha); });
    if (!decoded || image.pixels.empty()) {
        return fail({.cause = "the image is damaged or cut short", .remedy = "Export it again"});
    }
    return image;
}

} // namespace mote
