#pragma once

#include "core/image.hpp"
#include "core/result.hpp"

#include <filesystem>

namespace mote {

/// One picture or, if no file has this very name and it holds a run of #, the files that have a
/// number there, in the order of those numbers.
[[nodiscard]] Result<Frames> load_frames(const std::filesystem::path& path, Alpha alpha);

} // namespace mote
