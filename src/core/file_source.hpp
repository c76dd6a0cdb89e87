#pragma once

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
    /// The name itself or, if no file has it and it holds a run of #, the names that have a number
    /// there, in the order of those numbers.
    [[nodiscard]] std::vector<std::string> sequence(const std::string& name) const;

    /// For libraries that open files themselves. A name may come from Windows, with backslashes and
    /// in the wrong letter case.
    [[nodiscard]] Result<std::filesystem::path> find(const std::string& name) const;
    /// The same for messages.
    [[nodiscard]] std::filesystem::path path_of(const std::string& name) const {
        return find(name).value_or(folder_ / name);
    }
    /// It never changes for a reader's file.
    [[nodiscard]] std::filesystem::file_time_type time_of(const std::string& name) const;

private:
    std::filesystem::path folder_;
    Reader reader_;
};

} // namespace mote
