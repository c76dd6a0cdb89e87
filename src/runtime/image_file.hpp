#pragma once

#include "core/image.hpp"
#include "core/result.hpp"

#include <filesystem>

namespace mote {

inline constexpr int longest_image_side = 8192;
inline constexpr std::size_t most_image_bytes = 512U << 20U;

/// Reads PNG, JPEG, TGA or BMP as sRGB, and Radiance HDR as linear light.
[[nodiscard]] Result<Image> load_image(const std::filesystem::path& path,
                                       Alpha alpha = Alpha::Straight);

[[nodiscard]] Result<Image> decode_image(std::string_view bytes, Alpha alpha = Alpha::Straight);

} // namespace mote
