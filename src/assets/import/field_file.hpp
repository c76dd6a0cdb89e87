#pragma once

#include "core/result.hpp"
#include "geometry/vector_field.hpp"

#include <array>
#include <filesystem>
#include <string_view>

namespace mote {

inline constexpr std::array<std::string_view, 2> field_extensions{".fga", ".vf"};

/// Loads Unreal's .fga or Unity's .vf, converted to Mote's axes. The box of an .fga is taken to be
/// in centimetres, and a .vf fills a 1 m cube. Vectors keep their lengths.
[[nodiscard]] Result<VectorField> load_field(const std::filesystem::path& path);
/// Like `load_field`, from a file's contents and its lower-case extension.
[[nodiscard]] Result<VectorField> decode_field(std::string_view bytes, std::string_view extension);

} // namespace mote
