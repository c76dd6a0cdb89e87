#pragma once

#include "editor/commands/commands.hpp"
#include "editor/gizmos/manipulator.hpp"
#include "editor/viewport/flipbook_guide.hpp"

namespace mote::editor {

/// The rendered effect, with the toolbars, gizmos and messages that are drawn over it.
class ViewportPanel {
public:
    explicit ViewportPanel(Workspace& workspace) : workspace_(workspace), manipulator_(workspace) {}

    /// While `defer_redraw` is set, the image may lag behind the effect.
    void draw(Commands& commands, bool defer_redraw);

private:
    void handle_mouse(const Projector& projector, Commands& commands, const Rect& area,
                      float density);
    void accept_library_file(const Projector& projector, Commands& commands);
    void draw_comparison(const Rect& area, const Rect& current, float density, bool defer_redraw);

    Workspace& workspace_;
    Manipulator manipulator_;
    FlipbookGuide flipbook_guide_;
};

// These are drawn over the image.
void viewport_toolbar(Workspace& workspace, Commands& commands, const Rect& area);
void viewport_messages(Workspace& workspace, Commands& commands, const Rect& area);
/// Draws the prompt about module files instead of the effect, which does not play until the user
/// agrees.
void ask_for_consent(Workspace& workspace);

} // namespace mote::editor
