#include "export/picture_file.hpp"

#include "core/files.hpp"
#include "core/names.hpp"
#include "export/pixels.hpp"

#include <png.h>
#include <stb_image_write.h>
#include <tinyexr.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace mote {
namespace {

void append(void* bytes, void* data, int size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data),
                                             static_cast<std::size_t>(size));
}

Result<std::string> unless_empty(std::string bytes) {
    if (bytes.empty()) {
        return fail({.cause = "the picture could not be encoded", .remedy = "Try a smaller size"});
    }
    return bytes;
}

Image opaque_srgb(const Image& light) {
    return encoded(light, AlphaForm::Additive, Blending::Srgb);
}

Result<std::string> png_of(const void* pixels, glm::ivec2 size, png_uint_32 format) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(size.x),
                    .height = static_cast<png_uint_32>(size.y),
                    .format = format};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(length, 0);
    bytes.resize(png_image_write_to_memory(&image, bytes.data(), &length, 0, pixels, 0, nullptr) !=
                         0
                     ? length
                     : 0);
    return unless_empty(std::move(bytes));
}

std::string encode_jpeg(const Image& image) {
    constexpr int quality = 92;
    std::string bytes;
    stbi_write_jpg_to_func(append, &bytes, image.size.x, image.size.y, 4,
                           to_bytes(opaque_srgb(image)).data(), quality);
    return bytes;
}

std::string encode_hdr(const Image& image) {
    // The format keeps eight bits below the brightest channel's power of two, and the library cuts
    // off the rest. Adding half of that last place makes it round, so that no light is lost.
    std::vector<float> rgb;
    for (const glm::vec4& pixel : image.pixels) {
        const float brightest = std::max({pixel.r, pixel.g, pixel.b});
        const float half_place = brightest > 0 ? std::ldexp(1.0F, std::ilogb(brightest) - 8) : 0;
        rgb.insert(rgb.end(), {pixel.r + half_place, pixel.g + half_place, pixel.b + half_place});
    }
    std::string bytes;
    stbi_write_hdr_to_func(append, &bytes, image.size.x, image.size.y, 3, rgb.data());
    return bytes;
}

} // namespace

Result<std::string> encode_png(const Image& values, Channels channels) {
    std::vector<std::uint8_t> bytes = to_bytes(values);
    std::erase_if(bytes, [&, first = bytes.data()](const std::uint8_t& byte) {
        return channels == Channels::Rgb && (&byte - first) % 4 == 3;
    });
    return png_of(bytes.data(), values.size,
                  channels == Channels::Rgb ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA);
}

Result<std::string> encode_deep_png(const Image& values) {
    std::vector<std::uint16_t> words;
    for (const glm::vec4& pixel : values.pixels) {
        for (const float value : {pixel.r, pixel.g, pixel.b}) {
            words.push_back(
                static_cast<std::uint16_t>(std::lround(65535 * std::clamp(value, 0.0F, 1.0F))));
        }
    }
    return png_of(words.data(), values.size, PNG_FORMAT_LINEAR_RGB);
}

Result<std::string> encode_exr(const Image& light, Channels channels) {
    // The format wants them in alphabetical order.
    const std::string_view names = channels == Channels::Rgb ? "BGR" : "ABGR";
    const std::size_t count = names.size();
    std::array<std::vector<float>, 4> planes;
    std::array<unsigned char*, 4> plane_data{};
    std::array<EXRChannelInfo, 4> described{};
    std::array<int, 4> types{};
    for (std::size_t i = 0; i < count; ++i) {
        for (const glm::vec4& pixel : light.pixels) {
            planes.at(i).push_back(pixel[static_cast<int>(count - 1 - i)]);
        }
        plane_data.at(i) = reinterpret_cast<unsigned char*>(planes.at(i).data());
        described.at(i).name[0] = names.at(i);
        types.at(i) = TINYEXR_PIXELTYPE_FLOAT;
    }

    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = static_cast<int>(count);
    header.channels = described.data();
    header.pixel_types = header.requested_pixel_types = types.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    EXRImage exr;
    InitEXRImage(&exr);
    exr.num_channels = static_cast<int>(count);
    exr.images = plane_data.data();
    exr.width = light.size.x;
    exr.height = light.size.y;

    unsigned char* memory = nullptr;
    const std::size_t size = SaveEXRImageToMemory(&exr, &header, &memory, nullptr);
    const std::unique_ptr<unsigned char, decltype(&std::free)> owned{memory, &std::free};
    return unless_empty({memory, memory + size});
}

std::optional<PictureFormat> picture_format_of(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 4> extensions{".png", ".jpg", ".hdr", ".exr"};
    const auto* found = std::ranges::find(extensions, lower_case(path.extension().string()));
    if (found == extensions.end()) {
        return {};
    }
    return static_cast<PictureFormat>(found - extensions.begin());
}

Result<> save_picture(const Image& image, PictureFormat format, const std::filesystem::path& path) {
    return (format == PictureFormat::Png ? encode_png(opaque_srgb(image), Channels::Rgb)
            : format == PictureFormat::Exr
                ? encode_exr(image, Channels::Rgb)
                : unless_empty(format == PictureFormat::Hdr ? encode_hdr(image)
                                                            : encode_jpeg(image)))
        .map_error([&](const Diagnostics& faults) { return in_file(path.string(), faults); })
        .and_then([&](const std::string& bytes) { return write_file_atomically(path, bytes); });
}

} // namespace mote
