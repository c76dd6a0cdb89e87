#include "assets/import/image/formats.hpp"

#include "assets/baked_file.hpp"

#include <zlib.h>

#include <algorithm>

namespace mote {
namespace {

void clamp_to_drawable(Image& image, Omissions& omitted) {
    bool clamped = false;
    for (glm::vec4& pixel : image.pixels) {
        for (int channel = 0; channel < 4; ++channel) {
            const float stored = pixel[channel];
            pixel[channel] = stored > 0 ? std::min(stored, channel == 3 ? 1 : max_half_float) : 0;
            // Filters and lossy compression overshoot a little, which is not worth a warning.
            clamped |= !(std::abs(pixel[channel] - stored) < 0.01F);
        }
    }
    if (clamped) {
        omitted.insert("out-of-range values");
    }
}

} // namespace

std::optional<Result<StoredImage>> import_dds_or_exr(std::string_view bytes, Omissions& omitted) {
    if (!bytes.starts_with(dds_magic) && !bytes.starts_with(exr_magic)) {
        return {};
    }
    auto stored_image =
        bytes.starts_with(dds_magic) ? decode_dds(bytes) : decode_exr(bytes, omitted);
    if (stored_image) {
        clamp_to_drawable(stored_image->image, omitted);
    }
    return stored_image;
}

std::string bake_blocks(const StoredImage& stored_image) {
    const auto& [image, premultiplied] = stored_image;
    const BakedBlocksHeader header{image.size, premultiplied ? 1U : 0U, image.blocks->layout};
    return with_baked_header(baked_blocks_magic,
                             std::string{reinterpret_cast<const char*>(&header), sizeof header} +
                                 image.blocks->bytes);
}

std::string bake(const StoredImage& stored_image) {
    const auto& [image, premultiplied] = stored_image;
    const BakedImageHeader header{image.size, premultiplied ? 1U : 0U,
                                  static_cast<std::uint16_t>(image.linear),
                                  static_cast<std::uint16_t>(image.eight_bit)};
    const auto plain_bytes = static_cast<uLong>(image.pixels.size() * sizeof(glm::vec4));
    uLong packed_bytes = compressBound(plain_bytes);
    std::string body{reinterpret_cast<const char*>(&header), sizeof header};
    body.resize(sizeof header + packed_bytes);
    if (compress2(reinterpret_cast<Bytef*>(&body[sizeof header]), &packed_bytes,
                  reinterpret_cast<const Bytef*>(image.pixels.data()), plain_bytes,
                  Z_BEST_SPEED) != Z_OK) {
        // The output buffer is large enough, so only allocation can fail.
        throw std::bad_alloc{};
    }
    body.resize(sizeof header + packed_bytes);
    return with_baked_header(baked_image_magic, body);
}

} // namespace mote
