#include "editor/actions.hpp"

#include "core/names.hpp"
#include "editor/document/edits.hpp"
#include "editor/viewport/orbit.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote::editor {
namespace {

Shortcut ctrl(char letter) {
    return {Key{letter}, true, false};
}

Shortcut ctrl_shift(char letter) {
    return {Key{letter}, true, true};
}

std::string name_of(Key key) {
    switch (key) {
    case Key::Space: return "Space";
    case Key::Delete: return "Delete";
    case Key::Home: return "Home";
    case Key::F2: return "F2";
    default: return {static_cast<char>(key)};
    }
}

bool is_pressed(const Shortcut& shortcut) {
    const ImGuiIO& io = ImGui::GetIO();
    return io.KeyCtrl == shortcut.ctrl && io.KeyShift == shortcut.shift && !io.KeyAlt &&
           pressed(shortcut.key);
}

} // namespace

std::string Shortcut::name() const {
    return fmt::format("{}{}{}", ctrl ? "Ctrl+" : "", shift ? "Shift+" : "", name_of(key));
}

std::string Action::tip() const {
    return shortcut ? fmt::format("{} ({})", label, shortcut->name()) : label;
}

Actions::Actions(Workspace& workspace, FileCommands& files) {
    declare_file_actions(files);
    declare_edit_actions(workspace);
    declare_view_actions(workspace);
}

void Actions::declare_file_actions(FileCommands& files) {
    new_effect = {"New", ctrl('N'), [&] { files.start_from(starter_effect()); }};
    open = {"Open…", ctrl('O'), [&] { files.open(); }};
    save = {
        .label = "Save", .shortcut = ctrl('S'), .run = [&] { files.save(); }, .while_typing = true};
    save_as = {.label = "Save as…",
               .shortcut = ctrl_shift('S'),
               .run = [&] { files.save_as(); },
               .while_typing = true};
    quit = {"Quit", ctrl('Q'), [&] { files.quit(); }};
}

void Actions::declare_edit_actions(Workspace& workspace) {
    const auto history = [&](const char* verb, const std::optional<std::string>& label,
                             Shortcut shortcut, void (Document::*travel)()) {
        const auto run = [&workspace, travel] {
            (workspace.document.*travel)();
            workspace.follow_document();
        };
        return Action{fmt::format("{} {}", verb, label.value_or("")), shortcut, run,
                      label.has_value()};
    };
    undo = history("Undo", workspace.document.undo_label(), ctrl('Z'), &Document::undo);
    redo = history("Redo", workspace.document.redo_label(), ctrl_shift('Z'), &Document::redo);

    // `edit` takes the effect and the selected id. If it gives an id, that becomes the selection.
    const auto on_selection = [&](const std::string& label, std::optional<Shortcut> shortcut,
                                  auto edit) {
        const auto run = [&workspace, label, edit] {
            workspace.undo_label = lower_case(label);
            if constexpr (std::is_same_v<decltype(edit(workspace.draft, "")),
                                         std::optional<std::string>>) {
                workspace.selection =
                    edit(workspace.draft, workspace.selection).value_or(workspace.selection);
            } else {
                edit(workspace.draft, workspace.selection);
            }
        };
        return Action{label, shortcut, run, !workspace.selection.empty()};
    };
    using Id = const std::string&;
    add_emitter = on_selection("Add emitter", ctrl('E'),
                               [](Effect& effect, Id) { return editor::add_emitter(effect, ""); });
    add_emitter.enabled = true;
    add_child = on_selection("Add child", ctrl_shift('E'), editor::add_emitter);
    duplicate = on_selection("Duplicate", ctrl('D'), duplicate_emitter);
    move_up =
        on_selection("Move up", {}, [](Effect& effect, Id id) { shift_emitter(effect, id, -1); });
    move_down =
        on_selection("Move down", {}, [](Effect& effect, Id id) { shift_emitter(effect, id, 1); });
    move_to_top = on_selection("Move to top level", {},
                               [](Effect& effect, Id id) { reparent_emitter(effect, id, ""); });
    move_to_top.enabled &=
        std::ranges::count(workspace.draft.emitters, workspace.selection, &Emitter::id) == 0;
    remove = on_selection("Delete", Shortcut{Key::Delete}, remove_emitter);
    rename = {"Rename", Shortcut{Key::F2}, [&] { workspace.renaming = true; }};
}

void Actions::declare_view_actions(Workspace& workspace) {
    Preview& preview = workspace.preview;
    play = {preview.playing ? "Pause" : "Play", Shortcut{Key::Space},
            [&] { preview.playing = !preview.playing; }};
    step = {"Step forward", Shortcut{Key::Period}, [&] { preview.step(); }};
    restart = {"Restart", Shortcut{Key{'R'}}, [&] { preview.restart(); }};

    saved_view = {"Go to the saved view", Shortcut{Key::Home},
                  [&] { workspace.camera = workspace.draft.camera; }};
    save_view = {"Make this the saved view", {}, [&] {
                     workspace.draft.camera = tidied(workspace.camera);
                     workspace.undo_label = "save view";
                 }};
    grid = {workspace.show_grid ? "Hide the grid" : "Show the grid", Shortcut{Key{'G'}},
            [&] { workspace.show_grid = !workspace.show_grid; }};
    sky = {workspace.staging().scenery.sky == Sky::Day ? "See it by night" : "See it by day",
           Shortcut{Key{'L'}}, [&] { workspace.other_sky = !workspace.other_sky; }};
    colliders = {workspace.show_colliders ? "Hide colliders" : "Show colliders", Shortcut{Key{'C'}},
                 [&] { workspace.show_colliders = !workspace.show_colliders; }};
}

void Actions::request(const Action& action) {
    if (action.enabled) {
        request(action.run);
    }
}

void Actions::menu_item(const Action& action) {
    const std::string shortcut = action.shortcut ? action.shortcut->name() : "";
    if (ImGui::MenuItem(action.label.c_str(), shortcut.c_str(), false, action.enabled)) {
        request(action);
    }
}

void Actions::icon_button(const char* glyph, const Action& action, bool lit) {
    ImGui::BeginDisabled(!action.enabled);
    if (editor::icon_button(glyph, action.tip(), lit ? theme::accent : theme::label)) {
        request(action);
    }
    ImGui::EndDisabled();
}

void Actions::run() {
    const bool busy = ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    Action redo_too = redo;
    redo_too.shortcut = ctrl('Y');
    for (const Action* action :
         {&new_effect, &open,        &save,       &save_as,   &quit,   &undo,     &redo,
          &redo_too,   &add_emitter, &add_child,  &duplicate, &rename, &remove,   &play,
          &step,       &restart,     &saved_view, &grid,      &sky,    &colliders}) {
        if ((!busy || action->while_typing) && is_pressed(*action->shortcut)) {
            request(*action);
        }
    }
    for (const auto& work : requested_) {
        work();
    }
}

} // namespace mote::editor
