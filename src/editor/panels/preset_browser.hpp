#pragma once

#include "editor/commands/commands.hpp"

namespace mote::editor {

/// A sheet of the presets' pictures, with the other ways to begin.
class PresetBrowser {
public:
    void draw(Workspace& workspace, Commands& commands, FileCommands& files, bool open);

private:
    std::vector<gl::Texture> thumbnails_; ///< In the order of the presets.
};

} // namespace mote::editor
