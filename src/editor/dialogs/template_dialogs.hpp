#pragma once

#include "editor/document/templates.hpp"
#include "editor/library/file_thumbnails.hpp"

namespace mote::editor {

class Commands;
struct Workspace;

/// A dialog of the emitter templates' pictures.
class TemplateBrowser {
public:
    explicit TemplateBrowser(FileThumbnails& thumbnails) : thumbnails_(thumbnails) {}

    void draw(Workspace& workspace, Commands& commands, bool open);

private:
    /// Returns the template that was clicked, if any.
    const EmitterTemplate* draw_tiles(std::span<const EmitterTemplate> templates,
                                      Workspace& workspace);
    [[nodiscard]] unsigned picture_of(const EmitterTemplate& one, gpu::Device& device);

    FileThumbnails& thumbnails_;
    std::map<std::string, gpu::Texture> built_in_pictures_;
    std::vector<EmitterTemplate> own_;
};

/// Asks for a name, and saves the selected emitters as a template.
void save_template_dialog(Workspace& workspace, bool open);

} // namespace mote::editor
