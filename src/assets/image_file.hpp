#pragma once

#include "core/image.hpp"
#include "core/result.hpp"

#include <cstdint>
#include <string_view>

namespace mote {

inline constexpr int max_image_side = 8192;
inline constexpr std::size_t max_image_bytes = 512U << 20U;
inline constexpr float max_half_float = 65504;

inline constexpr std::string_view dds_magic = "DDS ";
inline constexpr std::string_view exr_magic = "v/1\x01";

/// Linear colour, which is premultiplied only if the file stored it so.
struct StoredImage {
    Image image;
    bool premultiplied = false; ///< Whether the file declares premultiplied alpha.
};

/// Premultiplies the image, unless the file or `alpha` says that it is premultiplied already.
[[nodiscard]] Image with_alpha_applied(StoredImage stored, Alpha alpha);

[[nodiscard]] Result<> check_image_size(std::int64_t width, std::int64_t height);
[[nodiscard]] tl::unexpected<Diagnostics> damaged_image();

/// Decodes PNG, JPEG, TGA or BMP as sRGB, Radiance HDR as linear colour, and a bundle's baked
/// images.
[[nodiscard]] Result<Image> decode_image(std::string_view bytes, Alpha alpha = Alpha::Straight);

} // namespace mote
