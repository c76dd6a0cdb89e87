#pragma once

#include "core/image.hpp"
#include "core/result.hpp"

#include <string_view>

namespace mote {

inline constexpr int longest_image_side = 8192;
inline constexpr std::size_t most_image_bytes = 512U << 20U;

/// Reads PNG, JPEG, TGA or BMP as sRGB, and Radiance HDR as linear light.
[[nodiscard]] Result<Image> decode_image(std::string_view bytes, Alpha alpha = Alpha::Straight);

} // namespace mote
