#pragma once

#include "editor/app/workspace.hpp"
#include "editor/files/file_commands.hpp"
#include "editor/shell/imgui_compat.hpp"

#include <functional>
#include <string>
#include <vector>

namespace mote::editor {

struct Shortcut {
    Key key;
    bool ctrl = false;
    bool shift = false;

    [[nodiscard]] std::string name() const;
};

[[nodiscard]] constexpr Shortcut plain(char key) {
    return {Key{key}};
}
[[nodiscard]] constexpr Shortcut ctrl(char key) {
    return {Key{key}, true};
}
[[nodiscard]] constexpr Shortcut ctrl_shift(char key) {
    return {Key{key}, true, true};
}

/// An action that the user can run.
struct Command {
    std::string_view id; ///< Only needed if a button or a context menu refers to the command.
    std::string label;
    std::vector<Shortcut> keys;
    std::function<void()> run;
    bool enabled = true;
    bool checked = false;
    bool repeats = false; ///< Whether the command repeats while its key is held.

    // Filled in by `Commands::add`.
    std::string menu;
    std::string submenu;
    bool starts_group = false;

    std::vector<std::string> aliases; ///< Other words by which the palette finds the command.

    [[nodiscard]] std::string key_names() const;
    /// Returns the label and the shortcut, for a tooltip.
    [[nodiscard]] std::string tip() const;
};

/// The table of all commands, rebuilt in each frame. Menus, buttons, shortcuts, the palette and the
/// help dialog are all made from it.
class Commands {
public:
    /// The commands act on the current tab.
    Commands(Tabs& tabs, FileCommands& files);

    /// Adds a group of commands to a menu. Commands without a menu appear only in the palette.
    void add(const std::string& menu, std::vector<Command> group, const std::string& submenu = "");

    [[nodiscard]] std::span<const Command> all() const { return all_; }
    [[nodiscard]] const Command& operator[](std::string_view id) const;

    /// Queues a command until all panels are drawn, so that the effect never changes while a panel
    /// is using it.
    void request(const Command& command);
    void request(std::function<void()> action) { queued_.push_back(std::move(action)); }
    /// Queues an action that changes which tab is current.
    void request_after_commit(std::function<void()> action) {
        after_commit_.push_back(std::move(action));
    }
    /// Queues an edit, which may return an address to select and reveal.
    void request_edit(std::string label, std::function<std::optional<Address>(Effect&)> edit);

    void menu_item(const Command& command);
    /// Draws the items of a menu, or of one of its submenus.
    void menu_items(std::string_view menu, std::string_view submenu = "");
    /// Draws a button that is highlighted while the command is checked.
    void icon_button(const char* glyph, std::string_view id);

    /// Runs the queued commands and, unless the user is typing, those whose shortcuts were pressed.
    void run(bool delete_key_claimed);
    void run_after_commit();

private:
    Workspace& workspace_;
    std::vector<Command> all_;
    std::vector<std::function<void()>> queued_;
    std::vector<std::function<void()>> after_commit_;
};

// Each menu's commands are defined in a file of their own.
void add_file_commands(Commands& commands, Tabs& tabs, FileCommands& files);
void add_edit_commands(Commands& commands, Workspace& workspace);
void add_selection_commands(Commands& commands, Workspace& workspace, FileCommands& files);
void add_view_commands(Commands& commands, Workspace& workspace);
void add_playback_commands(Commands& commands, Workspace& workspace);
void add_timeline_commands(Commands& commands, Workspace& workspace);

/// Returns a command that toggles `flag`.
[[nodiscard]] Command toggle(std::string_view id, std::string label, std::vector<Shortcut> keys,
                             bool& flag);
/// Returns a command that opens a dialog.
[[nodiscard]] Command dialog_command(std::string label, std::vector<Shortcut> keys,
                                     Workspace& workspace, Dialog dialog);

} // namespace mote::editor
