#include "core/names.hpp"
#include "editor/commands/commands.hpp"
#include "editor/document/clipboard.hpp"
#include "editor/document/edits.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote::editor {
namespace {

using Edit = std::function<std::optional<Address>(Effect&, const Address&)>;

/// Such as "sparks" or "curl noise".
std::string selection_name(const Workspace& workspace) {
    const Module* module = find_module(workspace.draft, workspace.selection);
    const Emitter* emitter = find_emitter(workspace.draft, workspace.selection.emitter);
    return module != nullptr    ? lower_case(title_of(module->type->id))
           : emitter != nullptr ? emitter->name
                                : "the effect";
}

Command history_command(Workspace& workspace, const char* verb,
                        const std::optional<std::string>& label, std::vector<Shortcut> keys,
                        void (Document::*travel)()) {
    const auto run = [&workspace, travel] {
        (workspace.document.*travel)();
        workspace.follow_document();
    };
    return {"", label ? fmt::format("{} {}", verb, *label) : verb, std::move(keys), run,
            label.has_value()};
}

void copy_selection(Workspace& workspace) {
    ImGui::SetClipboardText(
        copy_part(workspace.draft, workspace.document.folder(), workspace.selection).c_str());
    workspace.announce("Copied " + selection_name(workspace));
}

void paste(Workspace& workspace, bool as_child) {
    const char* text = ImGui::GetClipboardText();
    const auto pasted = paste_part(workspace.draft, workspace.document.folder(),
                                   workspace.selection, text != nullptr ? text : "", as_child);
    if (pasted) {
        workspace.go_to(*pasted);
        workspace.undo_label = "paste " + selection_name(workspace);
    } else {
        workspace.announce("Nothing was pasted: " + to_string(pasted.error().front()), true);
    }
}

void select_along(Workspace& workspace, int direction) {
    std::vector<std::string> ids{""};
    for_each_emitter(workspace.draft.emitters,
                     [&](const Emitter& emitter, int /*depth*/) { ids.push_back(emitter.id); });
    const auto index =
        std::ranges::find(ids, workspace.selection.emitter) - ids.begin() + direction;
    workspace.selection = {
        ids[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(ids) - 1))]};
}

/// Makes commands that edit the selection.
struct OnSelection {
    Commands& commands;
    Workspace& workspace;

    Command operator()(std::string_view id, const std::string& label, std::vector<Shortcut> keys,
                       const Edit& edit) const {
        const auto run = [*this, label, edit] {
            commands.request_edit(
                fmt::format("{} {}", lower_case(label), selection_name(workspace)),
                [edit, what = workspace.selection](Effect& effect) { return edit(effect, what); });
        };
        return {id, label, std::move(keys), run, workspace.selection != Address{}};
    }
};

void add_emitter_commands(Commands& commands, Workspace& workspace) {
    const std::string selected = workspace.selection.emitter;
    const auto adding = [&](std::string_view id, const char* label, std::vector<Shortcut> keys,
                            std::string_view spawner) {
        const auto edit = [parent = spawner.empty() ? "" : selected, spawner](Effect& effect) {
            const auto added = add_emitter(effect, parent, spawner);
            return added ? std::optional{Address{*added}} : std::nullopt;
        };
        return Command{id, label, std::move(keys),
                       [&commands, edit, spawner] {
                           commands.request_edit(spawner.empty() ? "add emitter" : "add child",
                                                 edit);
                       },
                       spawner.empty() || !selected.empty()};
    };
    commands.add("Emitter", {adding("add_emitter", "Add emitter", {ctrl('E')}, "")});
    commands.add("Emitter",
                 {adding("", "A trail behind each particle", {}, "rate"),
                  adding("", "A burst when each dies", {ctrl_shift('E')}, "on_death"),
                  adding("", "An impact where each collides", {}, "on_collision"),
                  adding("", "A burst when each is born", {}, "on_birth")},
                 "Add child");

    Mixer& mixer = workspace.view.mixer;
    commands.add("Emitter", {{"mute",
                              "Mute",
                              {plain('M')},
                              [&mixer, selected] { Mixer::toggle(mixer.muted, selected); },
                              !selected.empty(),
                              mixer.muted.contains(selected)},
                             {"solo",
                              "Solo",
                              {plain('S')},
                              [&mixer, selected] { Mixer::toggle(mixer.soloed, selected); },
                              !selected.empty(),
                              mixer.soloed.contains(selected)},
                             {"", "Show every emitter", {}, [&mixer] { mixer = {}; }}});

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
                             {.label = "Select the one above",
                              .keys = {{Key::Up}},
                              .run = [&] { select_along(workspace, -1); },
                              .repeats = true},
                             {.label = "Select the one below",
                              .keys = {{Key::Down}},
                              .run = [&] { select_along(workspace, 1); },
                              .repeats = true}});

    for (const ModuleTypePtr& type : module_types_of(workspace.draft)) {
        if (slot_for(workspace.draft, selected, *type) != nullptr) {
            const auto run = [&commands, type, selected] {
                commands.request_edit("add " + lower_case(title_of(type->id)), [=](Effect& effect) {
                    return add_module(effect, selected, Module{type});
                });
            };
            commands.add("", {{"", title_of(type->id), {}, run}},
                         "Add: " + std::string{name_of(type->stage)});
        }
    }
}

} // namespace

void add_edit_commands(Commands& commands, Workspace& workspace) {
    const Document& document = workspace.document;
    commands.add("Edit", {history_command(workspace, "Undo", document.undo_label(), {ctrl('Z')},
                                          &Document::undo),
                          history_command(workspace, "Redo", document.redo_label(),
                                          {ctrl('Y'), ctrl_shift('Z')}, &Document::redo)});

    const OnSelection on_selection{commands, workspace};
    const Edit removing = [&workspace](Effect& effect, const Address& what) {
        workspace.announce("Removed " + selection_name(workspace));
        remove(effect, what);
        return std::nullopt;
    };
    const auto shifting = [](int direction) -> Edit {
        return [direction](Effect& effect, const Address& what) {
            shift(effect, what, direction);
            return std::nullopt;
        };
    };
    const Edit cutting = [&workspace, removing](Effect& effect, const Address& what) {
        copy_selection(workspace);
        return removing(effect, what);
    };
    commands.add("Edit", {on_selection("cut", "Cut", {ctrl('X')}, cutting),
                          {"copy", "Copy", {ctrl('C')}, [&] { copy_selection(workspace); }},
                          {"paste", "Paste", {ctrl('V')}, [&] { paste(workspace, false); }},
                          {"paste_child",
                           "Paste as a child",
                           {ctrl_shift('V')},
                           [&] { paste(workspace, true); },
                           !workspace.selection.emitter.empty()},
                          on_selection("duplicate", "Duplicate", {ctrl('D')}, duplicate),
                          on_selection("delete", "Delete", {{Key::Delete}}, removing)});
    commands.add("Edit",
                 {{"rename", "Rename", {{Key::F2}}, [&] { workspace.renaming = true; }},
                  on_selection("move_up", "Move up", {{Key::Up, true}}, shifting(-1)),
                  on_selection("move_down", "Move down", {{Key::Down, true}}, shifting(1))});
    commands.add("Edit", {opener("Variations…", {ctrl('G')}, workspace, Sheet::Variations)});
    add_emitter_commands(commands, workspace);
}

} // namespace mote::editor
