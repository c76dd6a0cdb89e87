#pragma once

#include "core/paths.hpp"
#include "core/result.hpp"

#include <filesystem>
#include <functional>

namespace mote {

/// Where the files that an effect names come from: a folder, or a game's own archives.
class FileSource {
public:
    using Reader = std::function<Result<std::string>(const std::string& name)>;

    FileSource() = default;
    FileSource(std::filesystem::path folder) : folder_(std::move(folder)) {}
    explicit FileSource(Reader reader) : reader_(std::move(reader)) {}

    [[nodiscard]] Result<std::string> read(const std::string& name, std::size_t max_bytes) const;
    /// Expands a run of # in `name` to the names of the numbered files, in numerical order. Returns
    /// `name` itself if it has no # or a file has exactly that name.
    [[nodiscard]] std::vector<std::string> sequence(const std::string& name) const;

    /// Returns a file's path, for libraries that open files themselves. The name may come from
    /// Windows, with backslashes and in the wrong letter case.
    [[nodiscard]] Result<std::filesystem::path> find(const std::string& name) const;
    /// Like `find`, but never fails. Use it for messages.
    [[nodiscard]] std::filesystem::path path_of(const std::string& name) const {
        return find(name).value_or(folder_ / to_path(name));
    }
    /// Returns `modification_stamp`, which is constant for a file that comes from a Reader.
    [[nodiscard]] std::int64_t stamp_of(const std::string& name) const;

private:
    std::filesystem::path folder_;
    Reader reader_;
};

} // namespace mote
