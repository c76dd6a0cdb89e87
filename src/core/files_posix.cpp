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

/// Describes the error that the last system call left.
Diagnostic system_fault(const fs::path& path, std::string_view verb, std::string remedy) {
    const std::string reason = std::generic_category().message(errno);
    return {.file = path.string(),
            .cause = fmt::format("cannot {} the file: {}", verb, reason),
            .remedy = std::move(remedy)};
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

Diagnostic too_long(const std::string& file, std::size_t max_bytes) {
    return {.file = file,
            .cause = max_bytes < 1U << 20U
                         ? fmt::format("the file is over {} KiB", max_bytes >> 10U)
                         : fmt::format("the file is over {} MiB", max_bytes >> 20U),
            .remedy = "Check that it is the file that you meant"};
}

Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
    const File file{std::fopen(path.c_str(), "rbe")};
    if (!file) {
        return fail(system_fault(path, "open", "Check the path"));
    }
    if (std::error_code unknown; fs::file_size(path, unknown) > max_bytes && !unknown) {
        return fail(too_long(path.string(), max_bytes));
    }
    std::string bytes;

    std::array<char, 1U << 16U> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
        if (bytes.size() + size > max_bytes) {
            return fail(too_long(path.string(), max_bytes));
        }
        bytes.append(block.data(), size);
    }
    if (std::ferror(file.get()) != 0) {
        return fail(system_fault(path, "read", "Check the path"));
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
                     .remedy = "Choose another name"});
    }

    const fs::path draft =
        target.parent_path() / fmt::format(".mote-{:08x}.tmp", std::random_device{}());
    // A rename would replace a read-only file, so ask first.
    if ((exists && access(target.c_str(), W_OK) != 0) ||
        !write_durably(draft, bytes, exists ? &old : nullptr) ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        Diagnostic fault = system_fault(
            path, "write",
            "Nothing was changed; check that the folder exists, is writable and has room");
        fs::remove(draft, ignored);
        return fail(std::move(fault));
    }
    return {};
}

std::optional<FileLock> FileLock::claim(const fs::path& path) {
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
