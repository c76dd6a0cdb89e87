// What each system's folder in src/platform implements for core/files.hpp.
#pragma once

#include <tl/expected.hpp>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace mote {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[nodiscard]] tl::expected<File, std::error_code> open_to_read(const std::filesystem::path& path);

/// Returns the path that symbolic links lead to, or `path` itself if there is no such file.
[[nodiscard]] std::filesystem::path follow_links(const std::filesystem::path& path);
[[nodiscard]] bool is_folder_or_device(const std::filesystem::path& path);

/// Writes a new file through to the disk, and renames it over `target`. A failure removes it.
[[nodiscard]] std::error_code replace_file(const std::filesystem::path& target,
                                           const std::filesystem::path& temporary,
                                           std::string_view bytes);

} // namespace mote
