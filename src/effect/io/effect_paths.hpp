#pragma once

#include "core/result.hpp"
#include "effect/model/effect.hpp"

#include <filesystem>

namespace mote {

/// Returns the path itself or, for a bundle's folder, the effect file inside it.
[[nodiscard]] Result<std::filesystem::path> find_effect_file(const std::filesystem::path& path);

/// Returns the effect's name or, while that is `untitled_name`, the stem of `file`. A bundle's
/// effect takes the name of its folder. Pass an empty path for an effect that has no file.
[[nodiscard]] std::string name_of(const Effect& effect, const std::filesystem::path& file);

} // namespace mote
