#pragma once

#include "editor/commands/commands.hpp"
#include "editor/viewport/manipulator.hpp"

namespace mote::editor {

/// The picture, with its tools and whatever the editor has to say over it.
class ViewportPanel {
public:
    explicit ViewportPanel(Workspace& workspace) : workspace_(workspace), manipulator_(workspace) {}

    /// While told to `hold`, the picture may lag behind the effect.
    void draw(Commands& commands, bool hold);

private:
    void follow_pointer(const Projector& projector, const Area& area, float density);

    Workspace& workspace_;
    Manipulator manipulator_;
};

// What lies over the picture.
void viewport_toolbar(Workspace& workspace, Commands& commands, const Area& area);
void viewport_messages(Workspace& workspace, Commands& commands, const Area& area);
/// In place of the effect, which does not play until the user agrees.
void ask_for_consent(Workspace& workspace);

} // namespace mote::editor
