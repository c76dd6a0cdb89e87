#include "editor/commands/commands.hpp"

#include "editor/app/tabs.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace mote::editor {
namespace {

std::string key_name(Key key) {
    switch (key) {
    case Key::Space: return "Space";
    case Key::Comma: return "Comma";
    case Key::Period: return "Full stop";
    case Key::Delete: return "Delete";
    case Key::Down: return "Down";
    case Key::Up: return "Up";
    case Key::PageUp: return "Page Up";
    case Key::PageDown: return "Page Down";
    case Key::Home: return "Home";
    case Key::F1: return "F1";
    case Key::F2: return "F2";
    default: return {static_cast<char>(key)};
    }
}

bool is_pressed(const Shortcut& shortcut, bool repeats) {
    const ImGuiIO& io = ImGui::GetIO();
    return io.KeyCtrl == shortcut.ctrl && io.KeyShift == shortcut.shift && !io.KeyAlt &&
           pressed(shortcut.key, repeats);
}

} // namespace

std::string Shortcut::name() const {
    return fmt::format("{}{}{}", ctrl ? "Ctrl+" : "", shift ? "Shift+" : "", key_name(key));
}

std::string Command::key_names() const {
    std::string names;
    for (const Shortcut& shortcut : keys) {
        names += (names.empty() ? "" : " or ") + shortcut.name();
    }
    return names;
}

std::string Command::tip() const {
    return keys.empty() ? label : fmt::format("{} ({})", label, key_names());
}

Command toggle(std::string_view id, std::string label, std::vector<Shortcut> keys, bool& flag) {
    return {id, std::move(label), std::move(keys), [&flag] { flag = !flag; }, true, flag};
}

Command dialog_command(std::string label, std::vector<Shortcut> keys, Workspace& workspace,
                       Dialog dialog) {
    return {"", std::move(label), std::move(keys),
            [&workspace, dialog] { workspace.requested_dialog = dialog; }};
}

Commands::Commands(Tabs& tabs, FileCommands& files) : workspace_(tabs.current().workspace) {
    Workspace& workspace = workspace_;
    add_file_commands(*this, tabs, files);
    add_edit_commands(*this, workspace);
    add_selection_commands(*this, workspace, files);
    add_view_commands(*this, workspace);
    add_playback_commands(*this, workspace);
    add_timeline_commands(*this, workspace);
    add("Help", {dialog_command("Search…", {ctrl('P')}, workspace, Dialog::Palette),
                 dialog_command("Keyboard and mouse", {{Key::F1}}, workspace, Dialog::Help)});
}

void Commands::add(const std::string& menu, std::vector<Command> group,
                   const std::string& submenu) {
    for (Command& command : group) {
        command.menu = menu;
        command.submenu = submenu;
        command.starts_group = &command == &group.front();
        all_.push_back(std::move(command));
    }
}

const Command& Commands::operator[](std::string_view id) const {
    const auto found = std::ranges::find(all_, id, &Command::id);
    assert(found != all_.end());
    return *found;
}

void Commands::request(const Command& command) {
    if (command.enabled) {
        request(command.run);
    }
}

void Commands::request_edit(std::string label,
                            std::function<std::optional<Address>(Effect&)> edit) {
    request([&workspace = workspace_, label = std::move(label), edit = std::move(edit)] {
        workspace.undo_label = label;
        if (const std::optional<Address> result = edit(workspace.draft)) {
            workspace.go_to(*result);
        }
    });
}

void Commands::menu_item(const Command& command) {
    if (editor::menu_item(command.label, command.checked, command.enabled,
                          command.keys.empty() ? "" : command.keys.front().name())) {
        request(command);
    }
}

void Commands::menu_items(std::string_view menu, std::string_view submenu) {
    const Command* previous = nullptr;
    for (const Command& command : all_) {
        if (command.menu != menu || (!submenu.empty() && command.submenu != submenu)) {
            continue;
        }
        if (command.submenu == submenu) {
            if (command.starts_group && previous != nullptr) {
                ImGui::Separator();
            }
            ImGui::PushID(static_cast<int>(&command - all_.data()));
            menu_item(command);
            ImGui::PopID();
        } else if ((previous == nullptr || previous->submenu != command.submenu) &&
                   begin_menu(command.submenu)) {
            menu_items(menu, command.submenu);
            ImGui::EndMenu();
        }
        previous = &command;
    }
}

void Commands::icon_button(const char* glyph, std::string_view id) {
    const Command& command = (*this)[id];
    ImGui::BeginDisabled(!command.enabled);
    if (editor::icon_button(glyph, command.tip(), command.checked ? theme::accent : theme::label)) {
        request(command);
    }
    automation::register_item(id);
    ImGui::EndDisabled();
}

void Commands::run_after_commit() {
    for (const auto& action : std::exchange(after_commit_, {})) {
        action();
    }
}

void Commands::run(bool delete_key_claimed) {
    const bool busy = ImGui::IsAnyItemActive() || ImGui::GetIO().WantTextInput ||
                      ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (ImGui::GetIO().WantTextInput && is_pressed(ctrl('S'), false)) {
        workspace_.notify("Not saved: finish typing first", true);
    }
    for (const Command& command : busy ? std::span<const Command>{} : all_) {
        if (std::ranges::any_of(command.keys, [&](const Shortcut& shortcut) {
                return is_pressed(shortcut, command.repeats) &&
                       !(delete_key_claimed && shortcut.key == Key::Delete);
            })) {
            request(command);
        }
    }
    // An action can queue further actions.
    while (!queued_.empty()) {
        for (const auto& action : std::exchange(queued_, {})) {
            action();
        }
    }
}

} // namespace mote::editor
