#pragma once

#include "core/result.hpp"

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace mote {

/// The whole file, or a refusal as soon as it proves longer than `max_bytes`.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path,
                                            std::size_t max_bytes);

[[nodiscard]] Diagnostic too_long(const std::string& file, std::size_t max_bytes);

/// Replaces the file in one step: after a failure or a crash, the old contents are whole.
/// A symbolic link is followed, and the file's permissions are kept.
[[nodiscard]] Result<> write_file_atomically(const std::filesystem::path& path,
                                             std::string_view bytes);

/// A claim on a file that ends with this object or its process, however that ends.
class FileLock {
public:
    /// Makes the file if need be. Gives nothing if another has the claim.
    [[nodiscard]] static std::optional<FileLock> claim(const std::filesystem::path& path);

private:
    std::shared_ptr<void> file_;
};

/// Where the user's settings for Mote go. It may not exist yet.
[[nodiscard]] std::filesystem::path settings_folder();

} // namespace mote
