// The commands that change which emitters are selected, and that group and link them.
#include "core/paths.hpp"
#include "editor/commands/commands.hpp"
#include "editor/files/file_commands.hpp"
#include "effect/composition/overrides.hpp"

namespace mote::editor {
namespace {

void select_adjacent(Workspace& workspace, int direction) {
    EmitterIds ids = workspace.listed_emitters();
    ids.insert(ids.begin(), "");
    const auto index =
        std::ranges::find(ids, workspace.selection.emitter) - ids.begin() + direction;
    workspace.select(
        {ids[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(ids) - 1))]});
}

void select_all(Workspace& workspace) {
    EmitterIds own;
    std::ranges::copy_if(
        workspace.listed_emitters(), std::back_inserter(own),
        [&](const std::string& id) { return link_holding(workspace.draft, id) == nullptr; });
    workspace.select(own);
}

void group_selection(Workspace& workspace) {
    if (const auto group = group_emitters(workspace.draft, workspace.selected_emitters())) {
        workspace.undo_label = "group";
        workspace.select({*group});
    } else {
        workspace.notify("Nothing was grouped: " + to_string(group.error()), true);
    }
}

void ungroup_selection(Workspace& workspace) {
    const Emitter& group = *find_emitter(workspace.draft, workspace.selection.emitter);
    if (group.group != EmitterGroup{} || group.delay > 0 || group.schedule.state ||
        !group.enabled || group.placement.sets(keys::placement::scale)) {
        workspace.notify("Its emitters keep their places, but not the group's other settings");
    }
    workspace.undo_label = "ungroup " + group.name;
    workspace.select(ungroup(workspace.draft, workspace.selection.emitter));
}

void add_link_commands(Commands& commands, Workspace& workspace, FileCommands& files) {
    const Effect& effect = workspace.draft;
    const Emitter* selected = find_emitter(effect, workspace.selection.emitter);
    const Emitter* link = selected != nullptr && selected->link
                              ? selected
                              : link_holding(effect, workspace.selection.emitter);
    const std::string id = link != nullptr ? link->id : "";
    const auto linking = [&](std::string parent) {
        return [&workspace, &files, parent = std::move(parent)] {
            files.choose_effect("Link an effect",
                                [&workspace, parent](const std::filesystem::path& file) {
                                    workspace.link(file, {parent});
                                    workspace.commit(false);
                                });
        };
    };
    const auto unlinking = [&commands, id] {
        commands.request_edit("unlink", [id](Effect& edited) {
            unlink(edited, id);
            return Address{id};
        });
    };
    const auto reverting = [&workspace, id] {
        const std::string& emitter = workspace.selection.emitter;
        emitter == id ? find_emitter(workspace.draft, id)->link->overrides.clear()
                      : revert_override(workspace.draft, {emitter});
        workspace.undo_label = "revert overrides";
    };
    const std::filesystem::path source =
        workspace.document.folder() / to_path(link != nullptr ? link->link->file : "");
    commands.add("Emitter",
                 {{"link", "Link an effect…", {ctrl('L')}, linking("")},
                  {"link_child",
                   "Link an effect under this…",
                   {},
                   linking(workspace.selection.emitter),
                   selected != nullptr && link == nullptr},
                  {"open_source",
                   "Open source",
                   {},
                   [&files, source] { files.open(source); },
                   link != nullptr},
                  {"revert",
                   "Revert overrides",
                   {},
                   reverting,
                   link != nullptr &&
                       (link == selected ? !link->link->overrides.empty()
                                         : is_overridden(effect, {workspace.selection.emitter}))},
                  {"unlink", "Unlink", {}, unlinking, link != nullptr && link->link->source}});
}

} // namespace

void add_selection_commands(Commands& commands, Workspace& workspace, FileCommands& files) {
    const Emitter* selected = find_emitter(workspace.draft, workspace.selection.emitter);
    const bool is_own = link_holding(workspace.draft, workspace.selection.emitter) == nullptr;
    Command as_template =
        dialog_command("Save as a template…", {}, workspace, Dialog::SaveTemplate);
    as_template.id = "save_template";
    as_template.enabled = selected != nullptr;
    commands.add(
        "Emitter",
        {{"group", "Group", {ctrl_shift('G')}, [&] { group_selection(workspace); }, is_own},
         {"ungroup",
          "Ungroup",
          {},
          [&] { ungroup_selection(workspace); },
          selected != nullptr && selected->group && !selected->link},
         as_template});
    add_link_commands(commands, workspace, files);
    commands.add("Emitter", {{.label = "Select previous",
                              .keys = {{Key::Up}},
                              .run = [&] { select_adjacent(workspace, -1); },
                              .repeats = true},
                             {.label = "Select next",
                              .keys = {{Key::Down}},
                              .run = [&] { select_adjacent(workspace, 1); },
                              .repeats = true},
                             {"", "Select all", {ctrl('A')}, [&] { select_all(workspace); }}});
}

} // namespace mote::editor
