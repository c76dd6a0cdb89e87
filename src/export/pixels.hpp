#pragma once

#include "core/image.hpp"
#include "effect/export_settings.hpp"

#include <span>

namespace mote {

[[nodiscard]] Image blank_image(glm::ivec2 size);
/// Each pixel is the mean of four.
[[nodiscard]] Image halved(const Image& image);
/// Equal cells from the top left, row by row.
[[nodiscard]] Image tiled(std::span<const Image> cells, int columns);

/// Divides each pixel by its alpha. Where that is faint, it takes after its surroundings instead,
/// so that filtering at an edge meets no black.
[[nodiscard]] Image unweighted(const Image& image, float faint);

/// The values from 0 to 1 that an sRGB file is to hold of premultiplied light.
[[nodiscard]] Image encoded(Image light, AlphaForm alpha, Blending blending);
/// Four for each pixel.
[[nodiscard]] std::vector<std::uint8_t> to_bytes(const Image& values);
[[nodiscard]] std::uint8_t to_byte(float value);

} // namespace mote
