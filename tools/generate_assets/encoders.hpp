#pragma once

#include "core/image.hpp"
#include "geometry/mesh.hpp"

#include <span>
#include <string>

namespace mote {

inline constexpr float max_png_sample = 65535;

/// Encodes a 16-bit sRGB PNG with straight alpha, in as few channels as the image needs. Throws if
/// a value is outside the range that a PNG can hold.
[[nodiscard]] std::string encode_png16(const Image& image);

/// Encodes a Wavefront OBJ from which `decode_obj` recovers every vertex exactly, and in order.
[[nodiscard]] std::string encode_obj(const Model& model);

/// Encodes a mono 16-bit WAV file from samples between -1 and 1.
[[nodiscard]] std::string encode_wav16(std::span<const double> samples, int sample_rate);

} // namespace mote
