#pragma once

#include "editor/commands/commands.hpp"

#include <deque>

namespace mote::editor {

/// Opens an effect that is dropped on the window, and asks what a dropped asset is for.
class DropTarget {
public:
    explicit DropTarget(FileCommands& files) : files_(files) {}

    void draw(Workspace& workspace, Commands& commands,
              const std::vector<std::filesystem::path>& dropped);

private:
    void handle_drop(Workspace& workspace, const std::filesystem::path& file);
    void ask_for_role(Workspace& workspace, Commands& commands);

    FileCommands& files_;
    std::deque<std::filesystem::path> waiting_;
    std::filesystem::path asset_; ///< The asset that the popup is asking about.
};

} // namespace mote::editor
