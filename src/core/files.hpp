#pragma once

#include "core/result.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace mote {

/// The whole file, or a refusal as soon as it proves longer than `max_bytes`.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path,
                                            std::size_t max_bytes);

/// Replaces the file in one step: after a failure or a crash, the old contents are whole.
/// A symbolic link is followed, and the file's permissions are kept.
[[nodiscard]] Result<> write_file_atomically(const std::filesystem::path& path,
                                             std::string_view bytes);

/// Where the user's settings for Mote go. It may not exist yet.
[[nodiscard]] std::filesystem::path settings_folder();

} // namespace mote
