#pragma once

#include "core/image.hpp"
#include "core/result.hpp"

#include <filesystem>

namespace mote {

inline constexpr int longest_image_side = 8192;

/// Reads PNG, JPEG, TGA or BMP as sRGB with straight alpha, and Radiance HDR as linear light.
[[nodiscard]] Result<Image> load_image(const std::filesystem::path& path);

} // namespace mote
