#pragma once

#include "editor/commands/commands.hpp"

namespace mote::editor {

/// A dialog of the presets' thumbnails, with buttons for the other ways to start.
class PresetBrowser {
public:
    void draw(Workspace& workspace, Commands& commands, FileCommands& files, bool open);

private:
    std::vector<gpu::Texture> thumbnails_; ///< In the order of the presets.
};

} // namespace mote::editor
