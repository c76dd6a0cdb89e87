// A form's controls for adding and removing a keyframe at the playhead.
#include "editor/document/keyframe_edits.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/parameter_form.hpp"
#include "editor/widgets/quantity_field.hpp"

namespace mote::editor {
namespace {

void toggle_keyframe(Quantity& quantity, double time) {
    if (keyframe_at(quantity, time)) {
        remove_keyframe(quantity, time);
    } else {
        set_keyframe(quantity, time, quantity.base);
    }
}

} // namespace

/// Draws the diamond before the field, which is filled while there is a keyframe at the playhead.
void ParameterForm::keyframe_button(Quantity& quantity) {
    const double time = keyframe_time(effect_, emitter, playhead);
    const bool is_keyed = keyframe_at(quantity, time).has_value();
    const glm::vec2 field = vec(ImGui::GetCursorScreenPos());
    const Rect area{field - glm::vec2{em(1.1F), 0}, field + glm::vec2{0, ImGui::GetFrameHeight()}};
    if (invisible_button("keyframe", area)) {
        toggle_keyframe(quantity, time);
    }
    tooltip(is_keyed
                ? "Click to remove the keyframe at the playhead."
                : "This value has keyframes. Change it, or click, to add one at the playhead.");
    paint::diamond(area.centre(), 0.38F, ImGui::IsItemHovered() ? theme::text : theme::keyframe);
    if (!is_keyed) {
        paint::diamond(area.centre(), 0.24F, theme::panel);
    }
    ImGui::SameLine(0, 0);
}

void ParameterForm::keyframe_menu_item(Quantity& quantity, const Parameter& parameter) {
    const double time = keyframe_time(effect_, emitter, playhead);
    if (menu_item(keyframe_at(quantity, time) ? "Remove the keyframe" : "Add a keyframe")) {
        quantity = quantity.has_keyframes()
                       ? quantity
                       : with_distribution(quantity, Distribution::Constant, parameter);
        toggle_keyframe(quantity, time);
    }
}

} // namespace mote::editor
