#include "core/names.hpp"
#include "editor/commands/commands.hpp"
#include "editor/document/clipboard.hpp"
#include "editor/document/edits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::editor {
namespace {

using Edit = std::function<std::optional<Address>(Effect&, const Address&)>;

/// Returns a name such as "sparks" or "drag".
std::string selection_name(const Workspace& workspace) {
    const Module* module = find_module(workspace.draft, workspace.selection);
    const Emitter* emitter = find_emitter(workspace.draft, workspace.selection.emitter);
    return module != nullptr    ? lower_case(module->type->display_name())
           : emitter != nullptr ? emitter->name
                                : "the effect";
}

Command history_command(Workspace& workspace, const char* verb,
                        const std::optional<std::string>& label, std::vector<Shortcut> keys,
                        void (Document::*move_in_history)()) {
    const auto run = [&workspace, move_in_history] {
        (workspace.document.*move_in_history)();
        workspace.sync_with_document();
    };
    return {"", label ? fmt::format("{} {}", verb, *label) : verb, std::move(keys), run,
            label.has_value()};
}

void copy_selection(Workspace& workspace) {
    ImGui::SetClipboardText(
        copy_part(workspace.draft, workspace.document.folder(), workspace.selection).c_str());
    workspace.notify("Copied " + selection_name(workspace));
}

void paste(Workspace& workspace, bool as_child) {
    const char* text = ImGui::GetClipboardText();
    const auto pasted = paste_part(workspace.draft, workspace.document.folder(),
                                   workspace.selection, text != nullptr ? text : "", as_child);
    if (pasted) {
        workspace.go_to(*pasted);
        workspace.undo_label = "paste " + selection_name(workspace);
    } else {
        workspace.notify("Nothing was pasted: " + to_string(pasted.error().front()), true);
    }
}

void select_adjacent(Workspace& workspace, int direction) {
    std::vector<std::string> ids{""};
    for_each_emitter(workspace.draft.emitters,
                     [&](const Emitter& emitter, int /*depth*/) { ids.push_back(emitter.id); });
    const auto index =
        std::ranges::find(ids, workspace.selection.emitter) - ids.begin() + direction;
    workspace.selection = {
        ids[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(ids) - 1))]};
}

/// Makes commands that edit the selection.
struct SelectionCommands {
    Commands& commands;
    Workspace& workspace;

    Command operator()(std::string_view id, const std::string& label, std::vector<Shortcut> keys,
                       const Edit& edit) const {
        const auto run = [*this, label, edit] {
            commands.request_edit(
                fmt::format("{} {}", lower_case(label), selection_name(workspace)),
                [edit, address = workspace.selection](Effect& effect) {
                    return edit(effect, address);
                });
        };
        return {id, label, std::move(keys), run, workspace.selection != Address{}};
    }
};

void add_emitter_commands(Commands& commands, Workspace& workspace) {
    const std::string selected = workspace.selection.emitter;
    const auto adding = [&](std::string_view id, const char* label, std::vector<Shortcut> keys,
                            std::optional<ModuleId> spawner) {
        const auto edit = [parent = spawner ? selected : "", spawner](Effect& effect) {
            const auto added =
                spawner ? add_emitter(effect, parent, *spawner) : add_emitter(effect, parent);
            return added ? std::optional{Address{*added}} : std::nullopt;
        };
        return Command{id, label, std::move(keys),
                       [&commands, edit, spawner] {
                           commands.request_edit(spawner ? "add sub-emitter" : "add emitter", edit);
                       },
                       !spawner || !selected.empty()};
    };
    commands.add("Emitter", {adding("add_emitter", "Add emitter", {ctrl('E')}, {})});
    commands.add("Emitter",
                 {adding("", "Trail behind each particle", {}, module_ids::rate),
                  adding("", "Burst on death", {ctrl_shift('E')}, module_ids::on_death),
                  adding("", "Impact on collision", {}, module_ids::on_collision),
                  adding("", "Burst on spawn", {}, module_ids::on_birth)},
                 "Add sub-emitter");

    EmitterVisibility& visibility = workspace.view.visibility;
    commands.add(
        "Emitter",
        {{"mute",
          "Mute",
          {plain('M')},
          [&visibility, selected] { EmitterVisibility::toggle(visibility.muted, selected); },
          !selected.empty(),
          visibility.muted.contains(selected)},
         {"solo",
          "Solo",
          {plain('S')},
          [&visibility, selected] { EmitterVisibility::toggle(visibility.soloed, selected); },
          !selected.empty(),
          visibility.soloed.contains(selected)},
         {"", "Show every emitter", {}, [&visibility] { visibility = {}; }}});

    const auto to_top = [&commands, selected] {
        commands.request_edit("move to top level", [selected](Effect& effect) {
            move_emitter(effect, selected, {});
            return std::nullopt;
        });
    };
    commands.add("Emitter", {{"to_top",
                              "Move to top level",
                              {},
                              to_top,
                              find_parent(workspace.draft, selected) != nullptr},
                             {.label = "Select previous",
                              .keys = {{Key::Up}},
                              .run = [&] { select_adjacent(workspace, -1); },
                              .repeats = true},
                             {.label = "Select next",
                              .keys = {{Key::Down}},
                              .run = [&] { select_adjacent(workspace, 1); },
                              .repeats = true}});
}

} // namespace

void add_edit_commands(Commands& commands, Workspace& workspace) {
    const Document& document = workspace.document;
    commands.add("Edit", {history_command(workspace, "Undo", document.undo_label(), {ctrl('Z')},
                                          &Document::undo),
                          history_command(workspace, "Redo", document.redo_label(),
                                          {ctrl('Y'), ctrl_shift('Z')}, &Document::redo)});

    const SelectionCommands selection_command{commands, workspace};
    const Edit removing = [&workspace](Effect& effect, const Address& address) {
        workspace.notify("Removed " + selection_name(workspace));
        remove(effect, address);
        return std::nullopt;
    };
    const auto shifting = [](int direction) -> Edit {
        return [direction](Effect& effect, const Address& address) {
            shift(effect, address, direction);
            return std::nullopt;
        };
    };
    const Edit cutting = [&workspace, removing](Effect& effect, const Address& address) {
        copy_selection(workspace);
        return removing(effect, address);
    };
    commands.add("Edit", {selection_command("cut", "Cut", {ctrl('X')}, cutting),
                          {"copy", "Copy", {ctrl('C')}, [&] { copy_selection(workspace); }},
                          {"paste", "Paste", {ctrl('V')}, [&] { paste(workspace, false); }},
                          {"paste_child",
                           "Paste as sub-emitter",
                           {ctrl_shift('V')},
                           [&] { paste(workspace, true); },
                           !workspace.selection.emitter.empty()},
                          selection_command("duplicate", "Duplicate", {ctrl('D')}, duplicate),
                          selection_command("delete", "Delete", {{Key::Delete}}, removing)});
    commands.add("Edit",
                 {{"rename", "Rename", {{Key::F2}}, [&] { workspace.renaming = true; }},
                  selection_command("move_up", "Move up", {{Key::Up, true}}, shifting(-1)),
                  selection_command("move_down", "Move down", {{Key::Down, true}}, shifting(1))});
    commands.add("Edit",
                 {dialog_command("Variations…", {ctrl('G')}, workspace, Dialog::Variations)});
    add_emitter_commands(commands, workspace);
}

} // namespace mote::editor
