#pragma once

#include "core/image.hpp"
#include "core/result.hpp"

#include <filesystem>
#include <optional>

namespace mote {

enum class PictureFormat { Png, Jpeg, Hdr, Exr };

/// By the file's extension, in either case.
[[nodiscard]] std::optional<PictureFormat> picture_format_of(const std::filesystem::path& path);

enum class Channels { Rgb, Rgba };

/// Of values from 0 to 1, as they are.
[[nodiscard]] Result<std::string> encode_png(const Image& values, Channels channels);
/// The same in 16 bits, as linear data without alpha.
[[nodiscard]] Result<std::string> encode_deep_png(const Image& values);
[[nodiscard]] Result<std::string> encode_exr(const Image& light, Channels channels);

/// Writes an opaque picture atomically. A PNG or JPEG is encoded as sRGB and clipped at 1. The
/// other formats hold the linear light as it is.
[[nodiscard]] Result<> save_picture(const Image& image, PictureFormat format,
                                    const std::filesystem::path& path);

} // namespace mote
