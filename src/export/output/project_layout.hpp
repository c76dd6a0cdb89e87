#pragma once

#include "core/result.hpp"

#include <filesystem>

namespace mote {

/// Returns the folder that each of a project's effect files is exported to: `project/a/b.json` and
/// `project/a/b/effect.json` go to `output/a/b`. Effects that would share a folder each get an
/// error instead, even if its letter case differs, because Windows ignores that.
[[nodiscard]] std::vector<Result<std::filesystem::path>>
output_folders(const std::vector<std::filesystem::path>& files,
               const std::filesystem::path& project, const std::filesystem::path& output);

} // namespace mote
