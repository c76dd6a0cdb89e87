#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

namespace mote::editor {

enum class FileKind { Effect, Texture, Mesh };

struct ProjectFile {
    std::filesystem::path path; ///< Absolute.
    std::string name;           ///< The path within the project.
    std::string search_text;    ///< The name in lower case.
    FileKind kind = FileKind::Effect;
    std::int64_t stamp = 0;
    /// For an effect, every file that it names, as a normal absolute path.
    std::vector<std::filesystem::path> uses;
    std::string error; ///< Why an effect does not open.

    bool operator==(const ProjectFile&) const = default;
};

/// The effects, textures and meshes under a folder, without those in hidden folders and bundles.
struct ProjectIndex {
    static constexpr std::size_t max_entries = 50'000; ///< Of any kind, folders included.

    std::filesystem::path folder;
    std::vector<ProjectFile> files; ///< Sorted by name.
    bool is_partial = false;        ///< Whether the folder has more than `max_entries`.

    /// Returns the indices of the files whose names contain every word of the query.
    [[nodiscard]] std::vector<std::size_t> search(std::string_view query) const;
    /// Returns the indices of the effects that name a file themselves.
    [[nodiscard]] std::vector<std::size_t> users_of(const std::filesystem::path& file) const;

    bool operator==(const ProjectIndex&) const = default;
};

/// Lists a folder again and again, and reads only the effects that have changed.
class ProjectScanner {
public:
    [[nodiscard]] ProjectIndex scan(const std::filesystem::path& folder,
                                    const std::stop_token& stop = {});

private:
    struct Read {
        std::int64_t stamp = -1;
        bool is_effect = false;
        std::vector<std::filesystem::path> uses;
        std::string error;
    };

    [[nodiscard]] const Read& read_json(const std::filesystem::path& file, std::int64_t stamp);
    void add_file(ProjectIndex& index, const std::filesystem::path& path);

    std::map<std::filesystem::path, Read> read_;
};

} // namespace mote::editor
