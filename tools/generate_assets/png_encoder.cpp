#include "generate_assets/encoders.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <stdexcept>

namespace mote {
namespace {

void append_sample(std::vector<png_byte>& bytes, float value) {
    const long sample = std::lround(value * max_png_sample);
    if (sample < 0 || sample > std::lround(max_png_sample)) {
        throw std::range_error{fmt::format("a PNG cannot hold the value {}", value)};
    }
    bytes.insert(bytes.end(), {static_cast<png_byte>(sample >> 8), static_cast<png_byte>(sample)});
}

std::vector<png_byte> samples_of(const Image& image, bool has_color, bool has_alpha) {
    std::vector<png_byte> bytes;
    for (const glm::vec4& pixel : image.pixels) {
        for (int channel = 0; channel < (has_color ? 3 : 1); ++channel) {
            append_sample(bytes, pixel.a > 0 ? linear_to_srgb(pixel[channel] / pixel.a) : 1);
        }
        if (has_alpha) {
            append_sample(bytes, pixel.a);
        }
    }
    return bytes;
}

void append_to_string(png_structp png, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<char*>(data), size);
}

} // namespace

std::string encode_png16(const Image& image) {
    const bool has_color = std::ranges::any_of(image.pixels, [](const glm::vec4& pixel) {
        return pixel.r != pixel.g || pixel.r != pixel.b;
    });
    const bool has_alpha =
        std::ranges::any_of(image.pixels, [](const glm::vec4& pixel) { return pixel.a != 1; });
    const std::vector<png_byte> samples = samples_of(image, has_color, has_alpha);
    const glm::uvec2 size{image.size};

    // libpng's simplified API takes 16-bit samples only as linear, premultiplied colour. Without a
    // jump buffer, the full API prints any error and aborts.
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_to_string, nullptr);
    png_set_IHDR(png, info, size.x, size.y, 16,
                 (has_color ? PNG_COLOR_MASK_COLOR : 0) | (has_alpha ? PNG_COLOR_MASK_ALPHA : 0),
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(png, info);
    for (std::size_t start = 0; start < samples.size(); start += samples.size() / size.y) {
        png_write_row(png, &samples[start]);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

} // namespace mote
