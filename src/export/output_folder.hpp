#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mote {

/// Gathers an export's files out of sight, and then puts them all in place or none.
///
/// A list in the folder says which files exports have written, and what each then held. Only those
/// are replaced unasked, and only those are removed when a new export has fewer. Failures throw
/// ExportFailure.
class OutputFolder {
public:
    /// Without a folder, nothing is kept. Exports with the same `series` replace one another.
    OutputFolder(std::optional<std::filesystem::path> folder, std::string series, bool overwrite);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    ~OutputFolder() { clean_up(); }

    void write(const std::string& name, std::string_view bytes);
    /// For a stream or another program to write. It is one of the export's files.
    [[nodiscard]] std::filesystem::path reserve(const std::string& name);
    /// One that is not.
    [[nodiscard]] std::filesystem::path scratch(const std::string& name) const {
        return staging_ / name;
    }

    /// Gives the files' names.
    std::vector<std::string> commit();

private:
    struct Entry {
        std::uint32_t hash;
        std::string series;
    };

    void clean_up() const;
    void read_list();
    [[nodiscard]] bool is_as_written(const std::string& name) const;
    void check_replaceable(const std::string& name) const;
    void
    move_all(const std::vector<std::pair<std::filesystem::path, std::filesystem::path>>& moves);
    void make_folders(const std::filesystem::path& folder);

    std::optional<std::filesystem::path> folder_;
    std::string series_;
    bool overwrite_;
    std::filesystem::path staging_;
    std::vector<std::filesystem::path> made_folders_;
    std::map<std::string, Entry> listed_;
    std::vector<std::string> names_;
};

} // namespace mote
