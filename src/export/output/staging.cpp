#include "export/output/staging.hpp"

#include "core/paths.hpp"
#include "export/output/journal.hpp"
#include "export/output/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <random>

namespace mote {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view staging_prefix = ".mote-";
constexpr std::string_view staging_suffix = ".staging";
/// The first release's staging folders have no lock and no journal. That release moved the files
/// that it replaced into `old`, and then its own out of `new`, with the manifest last.
constexpr std::string_view unjournalled_suffix = ".tmp";

bool is_staging(const fs::path& path, std::string_view suffix) {
    constexpr std::size_t digits = 8;
    const std::string name = to_utf8(path.filename());
    const std::size_t end = name.find_first_not_of("0123456789abcdef", staging_prefix.size());
    std::error_code ignored;
    return name.starts_with(staging_prefix) && end == staging_prefix.size() + digits &&
           name.substr(end) == suffix && fs::is_directory(fs::symlink_status(path, ignored));
}

/// Only the first release's staging folders need this, and it ran only on Linux.
std::vector<fs::path> list_tree(const fs::path& folder) {
    using Iterator = fs::recursive_directory_iterator;
    std::vector<fs::path> paths;
    std::error_code error;
    for (Iterator entry{folder, error}; !error && entry != Iterator{}; entry.increment(error)) {
        paths.push_back(entry->path());
    }
    return paths;
}

bool is_abandoned_unjournalled(const fs::path& staging) {
    if (!std::ranges::all_of(list_folder(staging), [](const fs::path& path) {
            return path.filename() == "new" || path.filename() == "old" || path.filename() == "log";
        })) {
        return false;
    }
    // The renames take only a moment. Before they begin, only the folder's age distinguishes it
    // from a running export.
    std::vector<fs::path> paths = list_tree(staging);
    paths.push_back(staging);
    const auto limit = fs::file_time_type::clock::now() - std::chrono::hours{1};
    return path_exists(staging / "old") || path_exists(staging / "new" / manifest_name) ||
           std::ranges::all_of(paths, [&](const fs::path& path) {
               std::error_code ignored;
               return fs::last_write_time(path, ignored) < limit;
           });
}

/// Restores the export that the killed one had begun to replace.
std::error_code roll_back_unjournalled(const fs::path& staging) {
    const fs::path folder = staging.parent_path();
    const fs::path old = staging / "old";
    const bool manifest_moved = path_exists(old / manifest_name);
    if (!path_exists(staging / "new" / manifest_name) ||
        (manifest_moved && path_exists(folder / manifest_name))) {
        return {}; // The renames had not begun or had finished, or another export ran since.
    }
    std::error_code error;
    const ExportManifest before = read_manifest(manifest_moved ? old : folder);
    for (const auto& [name, entry] : read_manifest(staging / "new")) {
        if (!error && !path_exists(staging / "new" / name) &&
            !(before.contains(name) && before.at(name).hash == entry.hash) &&
            hash_of_file(folder / name) == entry.hash) {
            fs::remove(folder / name, error);
        }
    }
    std::vector<fs::path> files = list_tree(old);
    // The manifest is moved last, so that this function can be killed and run again.
    std::partition(files.begin(), files.end(),
                   [&](const fs::path& file) { return file != old / manifest_name; });
    for (const fs::path& file : files) {
        if (const fs::path destination = folder / file.lexically_relative(old);
            !error && !path_exists(destination)) {
            fs::rename(file, destination, error);
        }
    }
    if (!error) {
        fs::remove(staging / "new" / manifest_name, error);
    }
    return error;
}

} // namespace

std::string new_staging_name() {
    return fmt::format("{}{:08x}{}", staging_prefix, std::random_device{}(), staging_suffix);
}

std::optional<FileLock> lock_staging(const fs::path& staging) {
    return FileLock::try_lock(staging / "lock");
}

Result<> recover_killed_exports(const fs::path& folder) {
    for (const fs::path& path : list_folder(folder)) {
        if (is_staging(path, staging_suffix) && lock_staging(path)) {
            if (Result<> finished = replay_journal(path); !finished) {
                return finished;
            }
            remove_folder(path);
        } else if (is_staging(path, unjournalled_suffix) && is_abandoned_unjournalled(path)) {
            if (const std::error_code error = roll_back_unjournalled(path)) {
                return fail({.file = to_utf8(path),
                             .cause = "an interrupted export cannot be undone: " + error.message(),
                             .hint = "Check that the folder is writable"});
            }
            remove_folder(path);
        }
    }
    return {};
}

} // namespace mote
