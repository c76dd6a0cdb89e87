#include "export/picture_file.hpp"

#include "core/files.hpp"
#include "core/names.hpp"

#include <stb_image_write.h>
#include <tinyexr.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace mote {
namespace {

// Each encoder gives nothing if it fails.

void append(void* bytes, void* data, int size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data),
                                             static_cast<std::size_t>(size));
}

std::vector<unsigned char> to_srgb(const Image& image) {
    std::vector<unsigned char> rgb;
    for (const glm::vec4& pixel : image.pixels) {
        for (const float light : {pixel.r, pixel.g, pixel.b}) {
            rgb.push_back(static_cast<unsigned char>(
                std::lround(255 * linear_to_srgb(std::clamp(light, 0.0F, 1.0F)))));
        }
    }
    return rgb;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, 3, to_srgb(image).data(), 0);
    return bytes;
}

std::string encode_jpeg(const Image& image) {
    constexpr int quality = 92;
    std::string bytes;
    stbi_write_jpg_to_func(append, &bytes, image.size.x, image.size.y, 3, to_srgb(image).data(),
                           quality);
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

std::string encode_exr(const Image& image) {
    constexpr std::size_t count = 3;
    constexpr std::array names{'B', 'G', 'R'}; // The format wants them in alphabetical order.
    std::array<std::vector<float>, count> planes;
    std::array<unsigned char*, count> plane_data{};
    std::array<EXRChannelInfo, count> channels{};
    std::array<int, count> types{};
    for (std::size_t i = 0; i < count; ++i) {
        for (const glm::vec4& pixel : image.pixels) {
            planes.at(i).push_back(pixel[static_cast<int>(count - 1 - i)]);
        }
        plane_data.at(i) = reinterpret_cast<unsigned char*>(planes.at(i).data());
        channels.at(i).name[0] = names.at(i);
        types.at(i) = TINYEXR_PIXELTYPE_FLOAT;
    }

    EXRHeader header;
    InitEXRHeader(&header);
    header.num_channels = count;
    header.channels = channels.data();
    header.pixel_types = header.requested_pixel_types = types.data();
    header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;
    EXRImage exr;
    InitEXRImage(&exr);
    exr.num_channels = count;
    exr.images = plane_data.data();
    exr.width = image.size.x;
    exr.height = image.size.y;

    unsigned char* memory = nullptr;
    const std::size_t size = SaveEXRImageToMemory(&exr, &header, &memory, nullptr);
    const std::unique_ptr<unsigned char, decltype(&std::free)> owned{memory, &std::free};
    return {memory, memory + size};
}

} // namespace

std::optional<PictureFormat> picture_format_of(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 4> extensions{".png", ".jpg", ".hdr", ".exr"};
    const auto* found = std::ranges::find(extensions, lower_case(path.extension().string()));
    if (found == extensions.end()) {
        return {};
    }
    return static_cast<PictureFormat>(found - extensions.begin());
}

Result<> save_picture(const Image& image, PictureFormat format, const std::filesystem::path& path) {
    constexpr std::array encoders{encode_png, encode_jpeg, encode_hdr, encode_exr};
    const std::string bytes = encoders.at(static_cast<std::size_t>(format))(image);
    if (bytes.empty()) {
        return fail({.file = path.string(),
                     .cause = "the picture could not be encoded",
                     .remedy = "Try a smaller size"});
    }
    return write_file_atomically(path, bytes);
}

} // namespace mote
