#include "editor/document/edits.hpp"
#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/module_list.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

void divider() {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
}

template <class Contents>
void section(std::string_view title, const Contents& contents) {
    const Scope scope{title};
    heading(title);
    contents();
    divider();
}

void inspect_effect(Effect& effect, Actions& actions, ParameterForm& form) {
    section("Effect", [&] { form.edit_settings(effect); });
    section("Saved view", [&] {
        form.edit_settings(effect.camera);
        if (labelled_button(icon::camera, "Use the current view")) {
            actions.request(actions.save_view);
        }
    });
    module_list("Modules for every emitter", effect.modules, slots::effect_modules, false, form);
}

void inspect_emitter(Emitter& emitter, bool has_parent, ParameterForm& form) {
    section("Emitter", [&] { form.edit_settings(emitter); });
    module_list("Spawn", emitter.spawn, slots::spawn, has_parent, form);
    divider();
    section("Shape", [&] { module_choice(emitter.shape, slots::shape, form); });
    section("Initial", [&] { form.edit(emitter.initial); });
    module_list("Modules", emitter.modules, slots::modules, has_parent, form);
    divider();
    module_list("Renderers", emitter.renderers, slots::renderers, has_parent, form);
}

} // namespace

void inspector(Workspace& workspace, Actions& actions, FileDialog& asset_dialog) {
    // A field that is being typed into must not carry over to another selection.
    const Scope scope{"id " + workspace.selection};
    ParameterForm form{workspace.document.folder(), asset_dialog, workspace.undo_label};
    Effect& effect = workspace.draft;
    if (Emitter* emitter = find_emitter(effect, workspace.selection)) {
        inspect_emitter(*emitter,
                        std::ranges::count(effect.emitters, emitter->id, &Emitter::id) == 0, form);
    } else {
        inspect_effect(effect, actions, form);
    }
}

} // namespace mote::editor
