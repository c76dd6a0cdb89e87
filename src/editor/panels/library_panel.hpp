#pragma once

#include "editor/library/file_thumbnails.hpp"
#include "editor/library/project_watcher.hpp"
#include "editor/widgets/file_dialog.hpp"

namespace mote::editor {

class Commands;
class FileCommands;
struct Workspace;

/// The effects, textures and meshes of the project's folder.
class LibraryPanel {
public:
    explicit LibraryPanel(FileThumbnails& thumbnails) : thumbnails_(thumbnails) {}

    void draw(Workspace& workspace, Commands& commands, FileCommands& files);
    /// Call this periodically while the panel shows. Returns whether there is something new to
    /// show.
    bool poll(const Workspace& workspace);

private:
    struct Filter {
        std::string query;
        std::optional<FileKind> kind;
        std::optional<std::filesystem::path> users_of;

        bool operator==(const Filter&) const = default;
    };

    void toolbar(Workspace& workspace, const std::filesystem::path& folder);
    void update_matches();
    void file_tile(const ProjectFile& file, glm::vec2 size, Workspace& workspace,
                   Commands& commands, FileCommands& files);
    void file_menu(const ProjectFile& file, Workspace& workspace, Commands& commands,
                   FileCommands& files);

    FileThumbnails& thumbnails_;
    ProjectWatcher watcher_;
    std::filesystem::path dialog_folder_;
    FileDialog dialog_{dialog_folder_};
    Filter filter_;
    // The matches are found again only when the filter or the index changes.
    Filter matched_filter_;
    std::shared_ptr<const ProjectIndex> matched_index_;
    std::vector<std::size_t> matches_;
};

} // namespace mote::editor
