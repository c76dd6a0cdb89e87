#pragma once

#include "editor/commands/commands.hpp"
#include "editor/document/presets.hpp"

namespace mote::editor {

/// A dialog of the presets' thumbnails by category, with buttons for the other ways to start.
class PresetBrowser {
public:
    void draw(Workspace& workspace, Commands& commands, FileCommands& files, bool open);

private:
    /// Draws a category's tiles, and returns the preset that was clicked, if any.
    const Preset* draw_tiles(const PresetCategory& category, glm::vec2 image_size,
                             std::size_t columns) const;

    std::map<const Preset*, gpu::Texture> thumbnails_;
    const PresetCategory* category_ = nullptr; ///< Null shows all of them.
};

} // namespace mote::editor
