#include "core/files.hpp"

#include <fmt/core.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <random>
#include <system_error>

namespace mote {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Describes the error in errno.
Diagnostic errno_diagnostic(const fs::path& path, std::string_view verb, std::string hint) {
    const std::string reason = std::generic_category().message(errno);
    return {.file = path.string(),
            .cause = fmt::format("cannot {} the file: {}", verb, reason),
            .hint = std::move(hint)};
}

bool write_durably(const fs::path& path, std::string_view bytes, const struct stat* replaced) {
    const File file{std::fopen(path.c_str(), "wbxe")};
    if (!file) {
        return false;
    }
    if (replaced != nullptr) {
        // Some file systems have no permissions to keep, which is no reason to fail a save.
        static_cast<void>(fchmod(fileno(file.get()), replaced->st_mode & ACCESSPERMS));
    }
    return std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

} // namespace

Diagnostic file_too_large(const std::string& file, std::size_t max_bytes) {
    return {.file = file,
            .cause = max_bytes < 1U << 20U
                         ? fmt::format("the file is over {} KiB", max_bytes >> 10U)
                         : fmt::format("the file is over {} MiB", max_bytes >> 20U),
            .hint = "Check that it is the file that you meant"};
}

Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
    const File file{std::fopen(path.c_str(), "rbe")};
    if (!file) {
        return fail(errno_diagnostic(path, "open", "Check the path"));
    }
    if (std::error_code unknown; fs::file_size(path, unknown) > max_bytes && !unknown) {
        return fail(file_too_large(path.string(), max_bytes));
    }
    std::string bytes;

    std::array<char, 1U << 16U> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + size > max_bytes) {
            return fail(file_too_large(path.string(), max_bytes));
        }
        bytes.append(block.data(), size);
    }
    if (std::ferror(file.get()) != 0) {
        return fail(errno_diagnostic(path, "read", "Check the path"));
    }
    return bytes;
}

Result<> write_file_atomically(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    fs::path target = fs::canonical(path, ignored);
    if (target.empty()) {
        target = path;
    }

    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return fail({.file = path.string(),
                     .cause = "cannot write here: this is a folder or a device",
                     .hint = "Choose another name"});
    }

    const fs::path temporary =
        target.parent_path() / fmt::format(".mote-{:08x}.tmp", std::random_device{}());
    // A rename would replace a read-only file, so check the permission first.
    if ((exists && access(target.c_str(), W_OK) != 0) ||
        !write_durably(temporary, bytes, exists ? &old : nullptr) ||
        std::rename(temporary.c_str(), target.c_str()) != 0) {
        Diagnostic error = errno_diagnostic(
            path, "write",
            "Nothing was changed; check that the folder exists, is writable and has room");
        fs::remove(temporary, ignored);
        return fail(std::move(error));
    }
    return {};
}

std::error_code check_can_rename(const fs::path& from_folder, const fs::path& to_folder) {
    struct stat from {};
    struct stat to {};
    if (stat(from_folder.c_str(), &from) != 0 || stat(to_folder.c_str(), &to) != 0 ||
        access(to_folder.c_str(), W_OK | X_OK) != 0) {
        return {errno, std::generic_category()};
    }
    return from.st_dev == to.st_dev ? std::error_code{}
                                    : std::make_error_code(std::errc::cross_device_link);
}

std::optional<FileLock> FileLock::lock_folder(const fs::path& folder) {
    File file{std::fopen(folder.c_str(), "re")};
    if (!file || flock(fileno(file.get()), LOCK_EX) != 0) {
        return {};
    }
    FileLock lock;
    lock.file_ = std::move(file);
    return lock;
}

std::optional<FileLock> FileLock::try_lock(const fs::path& path) {
    File file{std::fopen(path.c_str(), "ae")};
    if (!file || flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0) {
        return {};
    }
    FileLock lock;
    lock.file_ = std::move(file);
    return lock;
}

std::filesystem::path settings_folder() {
    const auto folder_in = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path{value != nullptr ? value : ""};
    };
    const std::filesystem::path chosen = folder_in("XDG_CONFIG_HOME");
    return (chosen.is_absolute() ? chosen : "/" / folder_in("HOME") / ".config") / "mote";
}

} // namespace mote
