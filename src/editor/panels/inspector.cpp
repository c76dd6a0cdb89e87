#include "core/names.hpp"
#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/module_list.hpp"
#include "effect/capacity.hpp"

namespace mote::editor {
namespace {

template <class Contents>
void section(ParameterForm& form, std::string_view title, std::string_view key,
             const Contents& contents) {
    const Scope scope{key};
    if (form.section(title, key)) {
        contents();
    }
}

void inspect_effect(Workspace& workspace, Commands& commands, ParameterForm& form,
                    const ModuleHost& host) {
    Effect& effect = workspace.draft;
    section(form, "Effect", "effect", [&] { form.edit_settings(effect); });
    module_list("Modules for every emitter", effect.modules, slots::effect_modules, form, host);
    {
        const Scope scope{"parameters"};
        named_parameter_list(workspace, commands, form, form.section("Parameters", "parameters"));
    }
    section(form, "Stage", "stage", [&] { form.edit_settings(effect.stage); });
    section(form, "Picture", "picture", [&] { form.edit_settings(effect.post); });
    section(form, "Saved view", "camera", [&] {
        form.edit_settings(effect.camera);
        if (labelled_button(icon::camera, "Use the current view")) {
            commands.request(commands["save_view"]);
        }
    });
    const Scope scope{"module_files"};
    module_file_list(workspace, form, form.section("Module files", "module_files"));
}

void inspect_emitter(Emitter& emitter, ParameterForm& form, const ModuleHost& host) {
    section(form, "Emitter", "emitter", [&] {
        const bool endless = !emitter.duration;
        form.edit_settings(
            emitter, [](const Parameter& setting) { return !is_simulation_setting(setting.name); });
        emitter.duration =
            endless && emitter.duration ? form.effect().duration / 2 : emitter.duration;
        form.edit(emitter.placement);
    });
    module_list("Spawn", emitter.spawn, slots::spawn, form, host);
    section(form, "Shape", slots::shape.key,
            [&] { module_choice(emitter.shape, slots::shape, form, host); });
    section(form, "Initial", slots::initial.key, [&] { form.edit(emitter.initial); });
    module_list("Modules", emitter.modules, slots::modules, form, host);
    module_list("Renderers", emitter.renderers, slots::renderers, form, host);
    section(form, "Inherit", slots::inherit.key, [&] {
        form.edit(emitter.inherit, [&](const Parameter& parameter) {
            return form.in_child() || parameter.name == "velocity" ||
                   emitter.inherit.sets(parameter.name);
        });
    });
    section(form, "Simulation", "simulation", [&] {
        const bool automatic = !emitter.capacity;
        form.edit_settings(
            emitter, [](const Parameter& setting) { return is_simulation_setting(setting.name); });
        if (automatic && emitter.capacity) {
            // A capacity that is taken over by hand begins at what it was.
            emitter.capacity.reset();
            emitter.capacity = plan_room(form.effect()).at(emitter.id).capacity;
        }
    });
}

/// Buttons that scroll to the main sections.
void jump_bar(Workspace& workspace) {
    const Scope scope{"jump"};
    const std::string& emitter = workspace.selection.emitter;
    const std::vector<std::string> keys =
        emitter.empty()
            ? std::vector<std::string>{"effect", "modules", "parameters", "stage", "picture"}
            : std::vector<std::string>{"emitter", "spawn",   "shape",
                                       "initial", "modules", "renderers"};
    const Area bar = Area::next({0, em(2)}).inset({em(0.4F), em(0.25F)});
    float spare = bar.size().x;
    for (const std::string& key : keys) {
        spare -= ImGui::CalcTextSize(title_of(key).c_str()).x;
    }
    float left = bar.corner.x;
    for (const std::string& key : keys) {
        const float width =
            ImGui::CalcTextSize(title_of(key).c_str()).x + spare / static_cast<float>(keys.size());
        const Area area{{left, bar.corner.y}, {left + width, bar.end.y}};
        left += width;
        if (hot_area(key.c_str(), area)) {
            workspace.sought = {emitter, "", key};
        }
        paint::fill(area, ImGui::IsItemHovered() ? theme::raised : 0, 0.25F);
        paint::text(area, title_of(key), theme::label, 0.5F);
    }
    ImGui::Separator();
}

} // namespace

void inspector(Workspace& workspace, Commands& commands, FormState& state) {
    jump_bar(workspace);
    state.frames_to_scroll = std::max(state.frames_to_scroll - 1, 0);
    if (workspace.sought) {
        state.seek(*std::exchange(workspace.sought, {}));
    }
    // Each selection has its own place, and a field that is being typed into does not carry over.
    const std::string selected = workspace.selection.emitter;
    const Scope scope{"id " + selected};
    begin_padded_child("fields", {}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    Effect& effect = workspace.draft;
    ParameterForm form{effect, selected, workspace.document.folder(), state, workspace.undo_label};
    const ModuleHost host{workspace.selection, [&] { selection_menu(workspace, commands); },
                          std::bind_front(&Commands::request_edit, &commands)};
    if (Emitter* emitter = find_emitter(effect, selected)) {
        inspect_emitter(*emitter, form, host);
    } else {
        inspect_effect(workspace, commands, form, host);
    }
    ImGui::EndChild();
}

} // namespace mote::editor
