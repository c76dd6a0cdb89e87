// How a form folds, and finds a field that is being sought.
#include "editor/shell/redraw.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/parameter_form.hpp"
#include "effect/slots.hpp"

namespace mote::editor {
namespace {

/// The key of the section that holds a field.
std::string_view section_of(const Address& address, const Effect& effect) {
    const Module* module = find_module(effect, address);
    if (module == nullptr) {
        return address.emitter.empty()                    ? "camera"
               : is_simulation_setting(address.parameter) ? "simulation"
                                                          : "emitter";
    }
    for (const Slot& slot : {slots::spawn, slots::shape, slots::initial, slots::inherit,
                             slots::modules, slots::renderers}) {
        if (slot.takes(*module->type)) {
            return slot.key;
        }
    }
    return "emitter";
}

} // namespace

bool is_simulation_setting(std::string_view name) {
    return name == "capacity" || name == "space" || name == "integrator" || name == "tolerance";
}

void FormState::seek(Address address) {
    sought = std::move(address);
    sought_at = ImGui::GetTime();
    frames_to_scroll = 3; // What has just unfolded has no place until it has been drawn.
}

bool ParameterForm::fold(const std::string& key, bool clicked, bool holds_sought) {
    if ((holds_sought && state_.frames_to_scroll > 0) || (clicked && state_.folded.contains(key))) {
        state_.folded.erase(key);
    } else if (clicked) {
        state_.folded.insert(key);
    }
    return !state_.folded.contains(key);
}

bool ParameterForm::section(std::string_view title, std::string_view key) {
    if (ImGui::GetCursorPosY() > ImGui::GetFrameHeight()) {
        ImGui::Spacing();
        ImGui::Separator();
    }
    const Area line = Area::next({0, ImGui::GetFrameHeight()});
    const Area area{line.corner, {line.end.x - em(4), line.end.y}};
    const bool clicked = hot_area("section", area);
    const Address address{emitter, "", std::string{key}};
    const std::optional<Address>& sought = state_.sought;
    const bool open = fold(address.parameter, clicked,
                           sought && (*sought == address || section_of(*sought, effect_) == key));
    show_if_sought(address, line);
    paint::text(area, open ? icon::open : icon::folded, theme::faint);
    push_font(fonts::bold());
    paint::text(area.inset({em(1), 0}), title, theme::accent);
    ImGui::PopFont();
    return open;
}

bool ParameterForm::fold_button(const Address& module) {
    const std::string key = module.emitter + '\n' + module.module;
    const bool open = !state_.folded.contains(key);
    return fold(key, icon_button(open ? icon::open : icon::folded, open ? "Fold" : "Unfold"),
                state_.sought && state_.sought->module == module.module);
}

void ParameterForm::show_if_sought(const Address& address, const Area& area) {
    if (state_.sought != address) {
        return;
    }
    if (state_.frames_to_scroll > 0) {
        const float margin = address.module.empty() ? em(0.3F) : em(6);
        ImGui::SetScrollFromPosY(area.corner.y - ImGui::GetWindowPos().y - margin, 0);
    }
    constexpr double flash_seconds = 1.2;
    if (const double end = state_.sought_at + flash_seconds; ImGui::GetTime() < end) {
        paint::fill(area.inset({-em(0.2F), -em(0.1F)}), faded(theme::accent, 0.22F), 0.25F);
        redraw_at(end);
    }
}

} // namespace mote::editor
