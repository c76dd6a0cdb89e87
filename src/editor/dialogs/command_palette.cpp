#include "editor/panels/panels.hpp"

#include "editor/document/edits.hpp"
#include "editor/search/module_search.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/search_list.hpp"

namespace mote::editor {
namespace {

/// The palette's rows, with the action of each at the same index.
struct PaletteRows {
    std::vector<SearchEntry> entries;
    std::vector<std::function<void()>> actions;

    void add(SearchEntry entry, std::function<void()> action) {
        entries.push_back(std::move(entry));
        actions.push_back(std::move(action));
    }
};

void add_command_rows(PaletteRows& rows, const Commands& commands) {
    for (const Command& command : commands.all()) {
        rows.add({command.submenu.empty() ? command.menu : command.submenu, command.label,
                  command.key_names(), command.enabled, command.aliases},
                 command.run);
    }
}

void add_module_rows(PaletteRows& rows, const Workspace& workspace, Commands& commands) {
    const std::string emitter = workspace.selection.emitter;
    ModuleChoices choices = module_choices(workspace.draft, emitter);
    for (std::size_t i = 0; i < choices.types.size(); ++i) {
        choices.entries[i].group.insert(0, "Add: ");
        rows.add(std::move(choices.entries[i]), [&commands, emitter, type = choices.types[i]] {
            commands.request_edit(undo_label_for_adding(*type), [=](Effect& effect) {
                return add_module(effect, emitter, Module{type});
            });
        });
    }
}

void add_navigation_rows(PaletteRows& rows, Workspace& workspace) {
    const auto add = [&](SearchEntry entry, const Address& field) {
        rows.add(std::move(entry), [&workspace, field] { workspace.go_to(field); });
    };
    add({.group = "Go to",
         .label = "Post-processing",
         .aliases = {"Bloom", "Exposure", "Tone mapping"}},
        {.parameter = "post"});
    add({.group = "Go to", .label = "Preview scene", .aliases = {"Stage", "Environment", "Sky"}},
        {.parameter = "scene"});
    add({.group = "Go to",
         .label = "Scalability of the effect",
         .aliases = {"Budget", "Priority", "Max instances", "Significance"}},
        {.parameter = "scalability"});
    if (const Emitter* emitter = find_emitter(workspace.draft, workspace.selection.emitter)) {
        add({.group = "Go to",
             .label = "Scalability of the emitter",
             .aliases = {"Quality", "LOD", "Spawn scale", "Distance culling"}},
            {.emitter = emitter->id, .parameter = "scalability"});
        FieldChoices choices = field_choices(*emitter);
        for (std::size_t i = 0; i < choices.fields.size(); ++i) {
            add(std::move(choices.entries[i]), choices.fields[i]);
        }
    }
}

} // namespace

void command_palette(Workspace& workspace, Commands& commands, bool open) {
    const Scope scope{"palette"};
    if (open) {
        ImGui::OpenPopup("palette");
    }
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x / 2, em(3)}, ImGuiCond_Always, {0.5F, 0});
    if (!begin_popup("palette")) {
        return;
    }
    PaletteRows rows;
    add_command_rows(rows, commands);
    add_module_rows(rows, workspace, commands);
    add_navigation_rows(rows, workspace);
    if (const auto picked =
            search_list(rows.entries, "Find a command, a module, a setting or a preset", 14)) {
        commands.request(rows.actions[*picked]);
    }
    ImGui::EndPopup();
}

} // namespace mote::editor
