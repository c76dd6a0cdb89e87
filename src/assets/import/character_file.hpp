#pragma once

#include "core/asset_provider.hpp"
#include "geometry/character.hpp"

#include <filesystem>

namespace mote {

/// Loads a mesh file with its hierarchy, skins, morph targets, clips and base colours, in metres
/// with Y up. Whatever else the file holds is added to `omitted`.
[[nodiscard]] Result<Character> load_character(const std::filesystem::path& path,
                                               Omissions& omitted);

} // namespace mote
