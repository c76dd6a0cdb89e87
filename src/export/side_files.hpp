#pragma once

#include <filesystem>
#include <vector>

namespace mote {

/// Returns the other files that importing a mesh may read: its buffers, materials and textures.
/// They need not exist. It does not import the mesh, and returns nothing for other kinds of file.
[[nodiscard]] std::vector<std::filesystem::path> side_files_of(const std::filesystem::path& mesh);

} // namespace mote
