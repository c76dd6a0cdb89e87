#pragma once

#include "core/image.hpp"
#include "core/result.hpp"

#include <filesystem>
#include <optional>

namespace mote {

enum class ImageFormat { Png, Jpeg, Hdr, Exr };

/// Returns the format for the file's extension, ignoring case.
[[nodiscard]] std::optional<ImageFormat> image_format_of(const std::filesystem::path& path);

enum class Channels { Rgb, Rgba };

/// Encodes values from 0 to 1 without converting them.
[[nodiscard]] Result<std::string> encode_png(const Image& values, Channels channels);
/// The same with four channels of data, and so without colour tags.
[[nodiscard]] Result<std::string> encode_data_png(const Image& values);
/// Encodes values from 0 to 1 as 16-bit data, without alpha or colour tags.
[[nodiscard]] Result<std::string> encode_png16(const Image& values);
[[nodiscard]] Result<std::string> encode_exr(const Image& linear, Channels channels);
/// Encodes linear colour as opaque sRGB.
[[nodiscard]] std::string encode_jpeg(const Image& image);

/// Writes an opaque image atomically. A PNG or JPEG is encoded as sRGB and clipped at 1. The other
/// formats store the linear colour unchanged.
[[nodiscard]] Result<> save_image(const Image& image, ImageFormat format,
                                  const std::filesystem::path& path);

} // namespace mote
