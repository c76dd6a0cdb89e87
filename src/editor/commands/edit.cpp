#include "core/names.hpp"
#include "editor/commands/commands.hpp"
#include "editor/document/clipboard.hpp"
#include "editor/document/edits.hpp"
#include "effect/composition/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::editor {
namespace {

using Edit = std::function<std::optional<Address>(Effect&, const Address&)>;

/// Returns a name such as "sparks" or "drag".
std::string selection_name(const Workspace& workspace) {
    const Module* module = find_module(workspace.draft, workspace.selection);
    const Emitter* emitter = find_emitter(workspace.draft, workspace.selection.emitter);
    const std::size_t count = workspace.selected_emitters().size();
    return module != nullptr    ? lower_case(module->type->display_name())
           : count > 1          ? fmt::format("{} emitters", count)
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

/// Returns the selected module, or else each selected emitter that is not under another.
std::vector<Address> selected_parts(const Workspace& workspace) {
    std::vector<Address> parts;
    for (const std::string& id : outermost(workspace.draft, workspace.selected_emitters())) {
        parts.push_back({id});
    }
    return workspace.selection.module.empty() ? parts : std::vector{workspace.selection};
}

void copy_selection(Workspace& workspace) {
    const std::filesystem::path folder = workspace.document.folder();
    ImGui::SetClipboardText(
        (selected_parts(workspace).size() > 1
             ? copy_emitters(workspace.draft, folder, workspace.selected_emitters())
             : copy_part(workspace.draft, folder, workspace.selection))
            .c_str());
    workspace.notify("Copied " + selection_name(workspace));
}

void paste(Workspace& workspace, bool as_child) {
    const char* text = ImGui::GetClipboardText();
    workspace.paste(text != nullptr ? text : "", workspace.selection, as_child);
}

void edit_selection(Workspace& workspace, const Edit& edit, bool last_first) {
    std::vector<Address> parts = selected_parts(workspace);
    if (last_first) {
        std::ranges::reverse(parts);
    }
    EmitterIds results;
    for (const Address& part : parts) {
        if (const std::optional<Address> result = edit(workspace.draft, part)) {
            workspace.go_to(*result);
            results.push_back(result->emitter);
        }
    }
    if (results.size() > 1) {
        workspace.select(results);
    }
}

/// Returns a command that edits each selected part, as one undo step.
Command selection_command(Workspace& workspace, std::string_view id, const std::string& label,
                          std::vector<Shortcut> keys, const Edit& edit, bool last_first = false) {
    const auto run = [&workspace, label, edit, last_first] {
        workspace.undo_label = fmt::format("{} {}", lower_case(label), selection_name(workspace));
        edit_selection(workspace, edit, last_first);
    };
    return {id, label, std::move(keys), run, workspace.selection != Address{}};
}

/// Adds the ids to a set or, if the first is there, removes them.
void toggle_all(std::set<std::string>& set, const EmitterIds& ids, const std::string& first) {
    const bool adds = !set.contains(first);
    for (const std::string& id : ids) {
        adds ? static_cast<void>(set.insert(id)) : static_cast<void>(set.erase(id));
    }
}

void toggle_enabled(Workspace& workspace) {
    if (Module* module = find_module(workspace.draft, workspace.selection)) {
        module->enabled = !module->enabled;
    } else {
        const bool enabled = !find_emitter(workspace.draft, workspace.selection.emitter)->enabled;
        for (const std::string& id : workspace.selected_emitters()) {
            find_emitter(workspace.draft, id)->enabled = enabled;
        }
    }
    workspace.undo_label = fmt::format("switch {} on or off", selection_name(workspace));
}

void add_emitter_commands(Commands& commands, Workspace& workspace) {
    const std::string selected = workspace.selection.emitter;
    const Emitter* emitter = find_emitter(workspace.draft, selected);
    const bool can_be_parent =
        emitter != nullptr && !emitter->group && link_holding(workspace.draft, selected) == nullptr;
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
                       !spawner || can_be_parent};
    };
    Command from_template =
        dialog_command("Add from a template…", {ctrl('T')}, workspace, Dialog::Templates);
    from_template.id = "add_template";
    commands.add("Emitter", {adding("add_emitter", "Add emitter", {ctrl('E')}, {}), from_template});
    commands.add("Emitter",
                 {adding("", "Trail behind each particle", {}, module_ids::rate),
                  adding("add_child", "Burst on death", {ctrl_shift('E')}, module_ids::on_death),
                  adding("", "Impact on collision", {}, module_ids::on_collision),
                  adding("", "Burst on spawn", {}, module_ids::on_birth)},
                 "Add sub-emitter");

    EmitterVisibility& visibility = workspace.view.visibility;
    commands.add(
        "Emitter",
        {{"mute",
          "Mute",
          {plain('M')},
          [&, selected] { toggle_all(visibility.muted, workspace.selected_emitters(), selected); },
          !selected.empty(),
          visibility.muted.contains(selected)},
         {"solo",
          "Solo",
          {plain('S')},
          [&, selected] { toggle_all(visibility.soloed, workspace.selected_emitters(), selected); },
          !selected.empty(),
          visibility.soloed.contains(selected)},
         {"", "Show every emitter", {}, [&visibility] { visibility = {}; }}});

    const auto to_top = [&workspace] {
        move_emitters(workspace.draft, workspace.selected_emitters(), {});
        workspace.undo_label = "move to top level";
    };
    commands.add("Emitter", {{"to_top",
                              "Move to top level",
                              {},
                              to_top,
                              find_parent(workspace.draft, selected) != nullptr}});
}

} // namespace

void add_edit_commands(Commands& commands, Workspace& workspace) {
    const Document& document = workspace.document;
    commands.add("Edit", {history_command(workspace, "Undo", document.undo_label(), {ctrl('Z')},
                                          &Document::undo),
                          history_command(workspace, "Redo", document.redo_label(),
                                          {ctrl('Y'), ctrl_shift('Z')}, &Document::redo)});

    const Edit removing = [](Effect& effect, const Address& address) {
        remove(effect, address);
        return std::nullopt;
    };
    Command removal = selection_command(workspace, "delete", "Delete", {{Key::Delete}}, removing);
    removal.run = [&workspace, run = removal.run] {
        workspace.notify("Removed " + selection_name(workspace));
        run();
    };
    Command cut = selection_command(workspace, "cut", "Cut", {ctrl('X')}, removing);
    cut.run = [&workspace, run = cut.run] {
        copy_selection(workspace);
        run();
    };
    Command duplication =
        selection_command(workspace, "duplicate", "Duplicate", {ctrl('D')}, duplicate);
    duplication.run = [&workspace, run = duplication.run] {
        const std::vector<Address> parts = selected_parts(workspace);
        const auto is_beside_first = [&](const Address& part) {
            return find_parent(workspace.draft, part.emitter) ==
                   find_parent(workspace.draft, parts.front().emitter);
        };
        if (parts.size() > 1 && std::ranges::all_of(parts, is_beside_first)) {
            // Copies that are made together refer to each other, and not to the originals.
            workspace.paste(copy_emitters(workspace.draft, workspace.document.folder(),
                                          workspace.selected_emitters()),
                            parts.back(), false);
        } else {
            run();
        }
    };
    const auto shifting = [](int direction) -> Edit {
        return [direction](Effect& effect, const Address& address) {
            shift(effect, address, direction);
            return std::nullopt;
        };
    };
    commands.add("Edit", {cut,
                          {"copy", "Copy", {ctrl('C')}, [&] { copy_selection(workspace); }},
                          {"paste", "Paste", {ctrl('V')}, [&] { paste(workspace, false); }},
                          {"paste_child",
                           "Paste as sub-emitter",
                           {ctrl_shift('V')},
                           [&] { paste(workspace, true); },
                           !workspace.selection.emitter.empty()},
                          duplication,
                          removal});
    commands.add("Edit", {{"rename", "Rename", {{Key::F2}}, [&] { workspace.renaming = true; }},
                          {"enabled",
                           "Switch on or off",
                           {plain('D')},
                           [&] { toggle_enabled(workspace); },
                           workspace.selection != Address{}},
                          selection_command(workspace, "move_up", "Move up", {{Key::Up, true}},
                                            shifting(-1)),
                          selection_command(workspace, "move_down", "Move down",
                                            {{Key::Down, true}}, shifting(1), true)});
    commands.add("Edit",
                 {dialog_command("Variations…", {ctrl('G')}, workspace, Dialog::Variations),
                  dialog_command("Scale or retime the effect…", {}, workspace, Dialog::Scale)});
    add_emitter_commands(commands, workspace);
}

} // namespace mote::editor
