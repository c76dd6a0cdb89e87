#pragma once

#include "core/image.hpp"
#include "core/result.hpp"

#include <string>
#include <vector>

namespace mote {

// These assets are the files in assets/textures.

/// Such as "builtin:glow".
[[nodiscard]] std::vector<std::string> builtin_texture_names();

[[nodiscard]] Result<Frames> load_builtin_texture(const std::string& name,
                                                  Alpha alpha = Alpha::Straight);

} // namespace mote
