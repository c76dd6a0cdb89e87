#include "editor/document/edits.hpp"
#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/module_list.hpp"
#include "effect/capacity.hpp"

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

void inspect_effect(Workspace& workspace, Actions& actions, ParameterForm& form) {
    Effect& effect = workspace.draft;
    section("Effect", [&] { form.edit_settings(effect); });
    section("Saved view", [&] {
        form.edit_settings(effect.camera);
        if (labelled_button(icon::camera, "Use the current view")) {
            actions.request(actions.save_view);
        }
    });
    section("Stage", [&] { form.edit_settings(effect.stage); });
    section("Picture", [&] { form.edit_settings(effect.post); });
    section("Parameters", [&] { named_parameter_list(workspace, actions, form); });
    section("Module files", [&] { module_file_list(workspace, form); });
    module_list("Modules for every emitter", effect.modules, slots::effect_modules, form);
}

void inspect_emitter(Emitter& emitter, ParameterForm& form) {
    section("Emitter", [&] {
        const bool automatic = !emitter.capacity;
        form.edit_settings(emitter);
        if (automatic && emitter.capacity) {
            // A capacity that is taken over by hand begins at what it was.
            emitter.capacity.reset();
            emitter.capacity = plan_room(form.effect()).at(emitter.id).capacity;
        }
        form.edit(emitter.placement);
    });
    module_list("Spawn", emitter.spawn, slots::spawn, form);
    divider();
    section("Shape", [&] { module_choice(emitter.shape, slots::shape, form); });
    section("Initial", [&] { form.edit(emitter.initial); });
    section("Inherit", [&] {
        Module& inherit = emitter.inherit;
        for (const Parameter& parameter : inherit.type->parameters) {
            if (form.in_child || parameter.name == "velocity" || inherit.sets(parameter.name)) {
                form.edit_one(parameter, inherit[parameter.name]);
            }
        }
    });
    module_list("Modules", emitter.modules, slots::modules, form);
    divider();
    module_list("Renderers", emitter.renderers, slots::renderers, form);
}

} // namespace

void inspector(Workspace& workspace, Actions& actions, FormState& state) {
    // A field that is being typed into must not carry over to another selection.
    const Scope scope{"id " + workspace.selection};
    Effect& effect = workspace.draft;
    ParameterForm form{effect, workspace.document.folder(), state, workspace.undo_label};
    if (Emitter* emitter = find_emitter(effect, workspace.selection)) {
        form.in_child = std::ranges::count(effect.emitters, emitter->id, &Emitter::id) == 0;
        inspect_emitter(*emitter, form);
    } else {
        inspect_effect(workspace, actions, form);
    }
}

} // namespace mote::editor
