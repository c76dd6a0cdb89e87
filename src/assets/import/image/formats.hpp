#pragma once

#include "assets/image_file.hpp"
#include "core/asset_provider.hpp"

#include <optional>

namespace mote {

/// Decodes the image formats that libmote does not read. Returns nothing for any other format.
[[nodiscard]] std::optional<Result<StoredImage>> import_dds_or_exr(std::string_view bytes,
                                                                   Omissions& omitted);

/// Returns the image in a bundle's baked format, which `decode_image` reads.
[[nodiscard]] std::string bake(const StoredImage& stored_image);

// These two decoders leave values unclamped, even those that cannot be drawn.

/// Decodes the largest mipmap of a 2D texture.
[[nodiscard]] Result<StoredImage> decode_dds(std::string_view bytes);
/// Decodes the display window of the first part.
[[nodiscard]] Result<StoredImage> decode_exr(std::string_view bytes, Omissions& omitted);
/// Like `bake`, for an image that has blocks. The result can be drawn, but not read as data.
[[nodiscard]] std::string bake_blocks(const StoredImage& stored_image);

} // namespace mote
