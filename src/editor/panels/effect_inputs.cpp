#include "editor/document/parameter_edits.hpp"
#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"
#include "effect/limits.hpp"

#include <algorithm>

namespace mote::editor {
namespace {

void edit_limit(const char* name, std::optional<double>& limit, Range range, double start,
                ParameterForm& form) {
    Value value = limit ? Value{Quantity::constant(*limit)} : Value{};
    form.edit_one(
        {.name = name,
         .range = range,
         .slider = {0, 4},
         .description =
             "A limit on its value. Automatic capacities allow for anything within the limits.",
         .when_unset = "None"},
        value);
    if (const auto* quantity = std::get_if<Quantity>(&value)) {
        limit = limit ? quantity->first.x : start;
    } else {
        limit.reset();
    }
}

void edit_named(const std::string& name, NamedParameter& named, ParameterForm& form) {
    Parameter declared = named.declaration("value");
    declared.description =
        named.description.empty() ? "Expressions have it as " + name + "." : named.description;
    Value value = Quantity::constant(named.value);
    form.edit_one(declared, value);
    named.value = std::get<Quantity>(value).first;

    const Range held = NamedParameter{.value = named.value}.expected();
    edit_limit("min", named.min, {-limits::named_value, held.min}, held.min, form);
    edit_limit("max", named.max, {held.max, limits::named_value}, held.max, form);
    Value description = named.description;
    form.edit_one({.name = "description",
                   .type = ValueType::Text,
                   .default_value = std::string{},
                   .description = "What it is for."},
                  description);
    named.description = std::get<std::string>(description);
}

/// Gives whether its button was clicked.
bool remove_button(bool used, const char* why_not) {
    align_right(1);
    ImGui::BeginDisabled(used);
    const bool clicked = icon_button(icon::close, used ? why_not : "Remove");
    ImGui::EndDisabled();
    return clicked;
}

} // namespace

void named_parameter_list(Workspace& workspace, Commands& commands, ParameterForm& form,
                          bool open) {
    Effect& effect = workspace.draft;
    const auto later = [&](const char* label, auto edit) {
        commands.request([&workspace, label, edit] {
            edit(workspace.draft);
            workspace.undo_label = label;
        });
    };
    if (add_button(effect.parameters.size() < limits::named_parameters)) {
        ImGui::OpenPopup("add");
    }
    if (begin_popup("add")) {
        for (const auto& [label, type] : {std::pair{"Number", ValueType::Number},
                                          {"Vector", ValueType::Vector3},
                                          {"Color", ValueType::Color}}) {
            if (menu_item(label)) {
                later("add parameter",
                      [type = type](Effect& edited) { add_parameter(edited, type); });
            }
        }
        ImGui::EndPopup();
    }
    if (!open) {
        return;
    }
    for (auto& entry : effect.parameters) {
        const std::string& name = entry.first;
        const Scope scope{name};
        std::string renamed = name;
        const auto check = [&](const std::string& to) {
            Effect trial = effect;
            return rename_parameter(trial, name, to);
        };
        if (form.drafts().field(
                "##name", renamed,
                ParameterForm::begin_row("Name", "What expressions and --set call it."), check)) {
            later("rename parameter", [name, renamed](Effect& edited) {
                static_cast<void>(rename_parameter(edited, name, renamed));
            });
        }
        if (remove_button(is_parameter_used(effect, name), "An expression uses it")) {
            later("remove parameter", [name](Effect& edited) { edited.parameters.erase(name); });
        }
        edit_named(name, entry.second, form);
        ImGui::Spacing();
    }
}

void module_file_list(Workspace& workspace, ParameterForm& form, bool open) {
    ModuleFileList& files = workspace.draft.module_files;
    if (const auto name = form.pick_file(add_button(files.size() < limits::module_files),
                                         "Choose a module file", {".glsl"})) {
        workspace.add_module_file(*name);
    }
    for (const ModuleTypePtr& type : open ? files : ModuleFileList{}) {
        const Scope scope{type->id};
        bool used = false;
        for_each_module_in(workspace.draft,
                           [&](const Module& module) { used |= module.type == type; });
        ImGui::AlignTextToFramePadding();
        text(type->file, theme::label);
        tooltip(type->description);
        if (remove_button(used, "The effect uses it")) {
            std::erase(files, type);
            form.describe_edit("remove module file");
        }
    }
}

} // namespace mote::editor
