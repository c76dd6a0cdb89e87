#pragma once

#include "editor/file_commands.hpp"
#include "editor/shell/imgui_compat.hpp"
#include "editor/workspace.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace mote::editor {

struct Shortcut {
    Key key;
    bool ctrl = false;
    bool shift = false;

    [[nodiscard]] std::string name() const;
};

/// Something that the user can ask for. Menus, buttons and shortcuts all come from this.
struct Action {
    std::string label;
    std::optional<Shortcut> shortcut;
    std::function<void()> run;
    bool enabled = true;
    bool while_typing = false; ///< Whether its shortcut also works inside a field.

    /// The label and the shortcut, for a tooltip.
    [[nodiscard]] std::string tip() const;
};

/// Every action, as it stands in this frame.
class Actions {
public:
    Actions(Workspace& workspace, FileCommands& files);

    Action new_effect, open, save, save_as, quit;
    Action undo, redo;
    Action add_emitter, add_child, duplicate, rename, move_up, move_down, move_to_top, remove;
    Action play, step, restart;
    Action saved_view, save_view, grid, sky, colliders;

    /// Runs it when the panels are done, so that none finds the effect changed under it.
    void request(const Action& action);
    void request(std::function<void()> work) { requested_.push_back(std::move(work)); }

    void menu_item(const Action& action);
    void icon_button(const char* glyph, const Action& action, bool lit = false);

    /// Runs what was requested, and whatever the keyboard asks for.
    void run();

private:
    void declare_file_actions(FileCommands& files);
    void declare_edit_actions(Workspace& workspace);
    void declare_view_actions(Workspace& workspace);

    std::vector<std::function<void()>> requested_;
};

} // namespace mote::editor
