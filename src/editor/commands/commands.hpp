#pragma once

#include "editor/file_commands.hpp"
#include "editor/shell/imgui_compat.hpp"
#include "editor/workspace.hpp"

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

/// Something that the user can ask for.
struct Command {
    std::string_view id; ///< Needed only where a button or a context menu names it.
    std::string label;
    std::vector<Shortcut> keys;
    std::function<void()> run;
    bool enabled = true;
    bool ticked = false;
    bool repeats = false; ///< While its key is held.

    // Filled in by `Commands::add`.
    std::string menu;
    std::string submenu;
    bool starts_group = false;

    [[nodiscard]] std::string key_names() const;
    /// The label and the shortcut, for a tooltip.
    [[nodiscard]] std::string tip() const;
};

/// Every command, as it stands in this frame. Menus, buttons, shortcuts, the palette and the help
/// sheet all come from this table.
class Commands {
public:
    Commands(Workspace& workspace, FileCommands& files);

    /// Adds a group to a menu. Those of no menu are found only in the palette.
    void add(const std::string& menu, std::vector<Command> group, const std::string& submenu = "");

    [[nodiscard]] std::span<const Command> all() const { return all_; }
    [[nodiscard]] const Command& operator[](std::string_view id) const;

    /// Runs it when the panels are done, so that none finds the effect changed under it.
    void request(const Command& command);
    void request(std::function<void()> work) { requested_.push_back(std::move(work)); }
    /// Likewise, an edit that gives what to select and bring into sight, if anything.
    void request_edit(std::string label, std::function<std::optional<Address>(Effect&)> edit);

    void menu_item(const Command& command);
    /// The items of a menu, or of one of its submenus.
    void menu_items(std::string_view menu, std::string_view submenu = "");
    /// Lit while the command is ticked.
    void icon_button(const char* glyph, std::string_view id);

    /// Runs what was requested, and whatever the keyboard asks for, unless something is being
    /// typed.
    void run(bool delete_is_taken);

private:
    Workspace& workspace_;
    std::vector<Command> all_;
    std::vector<std::function<void()>> requested_;
};

// The table's parts, one file each.
void add_file_commands(Commands& commands, Workspace& workspace, FileCommands& files);
void add_edit_commands(Commands& commands, Workspace& workspace);
void add_view_commands(Commands& commands, Workspace& workspace);
void add_playback_commands(Commands& commands, Workspace& workspace);

/// A command that flips a switch.
[[nodiscard]] Command toggle(std::string_view id, std::string label, std::vector<Shortcut> keys,
                             bool& flag);
/// One that opens a sheet.
[[nodiscard]] Command opener(std::string label, std::vector<Shortcut> keys, Workspace& workspace,
                             Sheet sheet);

} // namespace mote::editor
