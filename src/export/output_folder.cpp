#include "export/output_folder.hpp"

#include "core/files.hpp"
#include "core/hash.hpp"
#include "export/failure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <fstream>
#include <random>
#include <set>
#include <sstream>

namespace mote {
namespace {

namespace fs = std::filesystem;

constexpr const char* list_name = ".mote-export";

bool stays_within(const fs::path& name) {
    return name.is_relative() && std::ranges::count(name, "..") == 0;
}

std::optional<std::uint32_t> hash_of(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(fs::symlink_status(file, ignored))) {
        return {};
    }
    std::ifstream stream{file, std::ios::binary};
    std::array<char, 1U << 16U> block{};
    std::uint32_t hash = hash_text("");
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        hash = hash_text({block.data(), static_cast<std::size_t>(stream.gcount())}, hash);
    }
    return hash;
}

bool is_taken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

ExportFailure unwritable(const fs::path& path, const std::error_code& error) {
    return {path.string(), "cannot write here: " + error.message(),
            "Nothing was changed; check that the folder is writable and has room"};
}

} // namespace

OutputFolder::OutputFolder(std::optional<fs::path> folder, std::string series, bool overwrite)
    : folder_(std::move(folder)), series_(std::move(series)), overwrite_(overwrite) {
    std::error_code ignored;
    // In the folder itself, so that putting a file in place is only a rename.
    staging_ = fs::absolute(folder_.value_or(fs::temp_directory_path(ignored)) /
                                fmt::format(".mote-{:08x}.tmp", std::random_device{}()),
                            ignored);
    try {
        make_folders(staging_ / "new");
    } catch (const ExportFailure&) {
        clean_up();
        throw;
    }
    if (folder_) {
        read_list();
    }
}

void OutputFolder::clean_up() const {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
    // Only an empty one can go.
    std::for_each(made_folders_.rbegin(), made_folders_.rend(),
                  [&](const fs::path& made) { fs::remove(made, ignored); });
}

void OutputFolder::make_folders(const fs::path& folder) {
    std::error_code error;
    if (fs::is_directory(folder, error)) {
        return;
    }
    if (folder.has_relative_path() && folder.has_parent_path()) {
        make_folders(folder.parent_path());
    }
    if (fs::create_directory(folder, error)) {
        made_folders_.push_back(folder);
    } else if (error) {
        throw unwritable(folder_.value_or(folder),
                         error == std::errc::file_exists
                             ? std::make_error_code(std::errc::not_a_directory)
                             : error);
    }
}

void OutputFolder::read_list() {
    constexpr std::size_t most_bytes = 64U << 20U;
    std::istringstream lines{read_file(*folder_ / list_name, most_bytes).value_or("")};
    Entry entry{};
    for (std::string name; lines >> std::hex >> entry.hash >> entry.series >> name;) {
        if (stays_within(name)) {
            listed_[name] = entry;
        }
    }
}

bool OutputFolder::is_as_written(const std::string& name) const {
    return listed_.contains(name) && hash_of(*folder_ / name) == listed_.at(name).hash;
}

void OutputFolder::check_replaceable(const std::string& name) const {
    std::error_code ignored;
    const fs::path path = *folder_ / name;
    if (fs::is_directory(path, ignored)) {
        throw ExportFailure{path.string(), "a folder is in the way of this file",
                            "Nothing was changed; choose another folder"};
    }
    const bool own = listed_.contains(name) && listed_.at(name).series == series_;
    if (!overwrite_ && is_taken(path) && !(own && is_as_written(name))) {
        throw ExportFailure{
            path.string(),
            own ? "it has been changed since it was exported"
            : listed_.contains(name)
                ? "the export of another effect, or to another target, wrote it"
                : "a file of this name is there, which no export wrote",
            "Nothing was changed; choose another folder, or allow it with --overwrite"};
    }
}

fs::path OutputFolder::reserve(const std::string& name) {
    assert(stays_within(name) && name.find_first_of(" \n") == std::string::npos);
    if (folder_) {
        check_replaceable(name);
    }
    names_.push_back(name);
    fs::path path = staging_ / "new" / name;
    make_folders(path.parent_path());
    return path;
}

void OutputFolder::write(const std::string& name, std::string_view bytes) {
    or_fail(write_file_atomically(reserve(name), bytes).map_error([&](Diagnostics faults) {
        faults.front().file = (folder_.value_or("") / name).string();
        return faults;
    }));
}

void OutputFolder::move_all(const std::vector<std::pair<fs::path, fs::path>>& moves) {
    for (const auto& [from, to] : moves) {
        make_folders(to.parent_path());
    }
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        std::error_code error;
        if (fs::rename(move->first, move->second, error); error) {
            std::error_code ignored;
            std::for_each(std::reverse_iterator{move}, moves.rend(),
                          [&](const auto& done) { fs::rename(done.second, done.first, ignored); });
            throw unwritable(*folder_, error);
        }
    }
}

std::vector<std::string> OutputFolder::commit() {
    if (!folder_) {
        return names_;
    }
    std::set<std::string> leaving{names_.begin(), names_.end()};
    std::ranges::for_each(names_, std::bind_front(&OutputFolder::check_replaceable, this));
    // A video does not make frames surplus. A bundle's assets are all its own.
    std::set<fs::path> kinds;
    std::ranges::for_each(names_, [&](const fs::path& name) { kinds.insert(name.extension()); });
    for (const auto& [name, entry] : listed_) {
        const fs::path path{name};
        if (entry.series == series_ &&
            (kinds.contains(path.extension()) || path.has_parent_path()) && is_as_written(name)) {
            leaving.insert(name);
        }
    }
    std::erase_if(listed_, [&](const auto& entry) { return leaving.contains(entry.first); });
    for (const std::string& name : names_) {
        listed_[name] = {hash_of(staging_ / "new" / name).value_or(0), series_};
    }
    std::string list;
    for (const auto& [name, entry] : listed_) {
        list += fmt::format("{:08x} {} {}\n", entry.hash, entry.series, name);
    }
    or_fail(write_file_atomically(staging_ / "new" / list_name, list));

    std::vector<std::pair<fs::path, fs::path>> moves;
    leaving.insert(list_name);
    for (const std::string& name : leaving) {
        if (is_taken(*folder_ / name)) {
            moves.emplace_back(*folder_ / name, staging_ / "old" / name);
        }
    }
    for (const std::string& name : names_) {
        moves.emplace_back(staging_ / "new" / name, *folder_ / name);
    }
    moves.emplace_back(staging_ / "new" / list_name, *folder_ / list_name);
    move_all(moves);
    return names_;
}

} // namespace mote
