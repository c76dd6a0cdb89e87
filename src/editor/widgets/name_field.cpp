// A form's fields for the name of a bone, a clip, a state, a trigger or a named parameter.
#include "editor/document/timeline_edits.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/parameter_form.hpp"
#include "effect/analysis/trigger_names.hpp"
#include "geometry/character.hpp"

namespace mote::editor {

std::vector<std::string> ParameterForm::known_names(ValueType type) const {
    std::vector<std::string> names;
    const auto add = [&](const auto& list, auto name_of_item) {
        std::ranges::transform(list, std::back_inserter(names), name_of_item);
    };
    if (type == ValueType::Trigger) {
        names = trigger_names_of(effect_);
    } else if (type == ValueType::State) {
        add(effect_.states, &State::name);
    } else if (type == ValueType::NamedParameter) {
        add(effect_.parameters, &NamedParameters::value_type::first);
    } else if (const auto loaded = character ? character() : nullptr) {
        type == ValueType::Bone ? add(loaded->bones, &Bone::name) : add(loaded->clips, &Clip::name);
    }
    return names;
}

void ParameterForm::name_field(const Parameter& parameter, Value& value, float width) {
    const auto* current = std::get_if<std::string>(&value);
    std::string name = current != nullptr ? *current : "";
    state_.text_fields.field("##name", name, width - ImGui::GetFrameHeight(), {},
                             parameter.when_unset.c_str());
    ImGui::SameLine(0, 0);
    if (begin_combo("##names", "",
                    ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft |
                        ImGuiComboFlags_HeightLarge)) {
        name = menu_item(parameter.when_unset, name.empty()) ? "" : name;
        for (const std::string& known : known_names(parameter.type)) {
            name = menu_item(known, known == name) ? known : name;
        }
        ImGui::EndCombo();
    }
    value = name.empty() ? Value{} : Value{name};
}

void ParameterForm::edit_schedule(Scheduled& schedule, const std::string& part) {
    if (schedule.state || (!effect_.states.empty() && !in_child())) {
        const std::optional<std::string> before = schedule.state;
        edit_settings(schedule, {}, part);
        schedule.section =
            schedule.state != before ? default_section(effect_, schedule.state) : schedule.section;
    }
}

} // namespace mote::editor
