#include "editor/widgets/module_list.hpp"

#include "core/names.hpp"
#include "editor/document/edits.hpp"
#include "editor/widgets/basics.hpp"

#include <optional>
#include <utility>

namespace mote::editor {
namespace {

enum class CardAction { None, Raise, Lower, Remove };

/// Gives whether it was picked.
bool type_item(const ModuleType& type, bool has_parent) {
    const bool usable = has_parent || !type.needs_parent();
    const bool picked =
        ImGui::Selectable(title_of(type.id).c_str(), false,
                          usable ? 0 : ImGuiSelectableFlags_Disabled, {em(8.5F), 0});
    tooltip(type.description + (usable ? "" : " Only a child emitter has a parent."));
    return picked;
}

/// The types that fit, grouped by stage, in columns. Gives the one that was picked.
ModuleTypePtr type_menu(const Slot& slot, const ParameterForm& form) {
    constexpr int full_column = 11;
    ModuleTypePtr picked;
    std::optional<Stage> group;
    int rows = 0;
    ImGui::BeginGroup();
    for (const ModuleTypePtr& type : module_types_of(form.effect())) {
        if (!slot.takes(*type)) {
            continue;
        }
        if (slot.first_stage != slot.last_stage &&
            std::exchange(group, type->stage) != type->stage) {
            if (rows >= full_column) {
                ImGui::EndGroup();
                ImGui::SameLine();
                ImGui::BeginGroup();
                rows = 0;
            }
            bold_text(title_of(name_of(type->stage)), theme::accent);
        }
        picked = type_item(*type, form.in_child) ? type : picked;
        ++rows;
    }
    ImGui::EndGroup();
    return picked;
}

CardAction card_header(const Module& module, bool first, bool last) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(
        corner, {corner.x + ImGui::GetContentRegionAvail().x, corner.y + ImGui::GetFrameHeight()},
        theme::raised, ImGui::GetStyle().FrameRounding);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.5F));
    ImGui::AlignTextToFramePadding();
    bold_text(title_of(module.type->id));
    tooltip(module.type->description);

    CardAction action = CardAction::None;
    const auto button = [&](const char* glyph, const char* tip, bool usable, CardAction meaning) {
        ImGui::BeginDisabled(!usable);
        action = icon_button(glyph, tip, usable ? theme::label : theme::line) ? meaning : action;
        ImGui::EndDisabled();
    };
    const bool alone = first && last;
    align_right(alone ? 1 : 3);
    if (!alone) {
        button(icon::up, "Move up", !first, CardAction::Raise);
        ImGui::SameLine(0, 0);
        button(icon::down, "Move down", !last, CardAction::Lower);
        ImGui::SameLine(0, 0);
    }
    button(icon::close, "Remove", true, CardAction::Remove);
    return action;
}

void carry_out(CardAction action, std::vector<Module>& modules,
               std::vector<Module>::iterator module, ParameterForm& form) {
    const std::string name = lower_case(title_of(module->type->id));
    form.describe_edit((action == CardAction::Remove ? "remove " : "move ") + name);
    if (action == CardAction::Remove) {
        modules.erase(module);
    } else {
        std::iter_swap(module, module + (action == CardAction::Raise ? -1 : 1));
    }
}

} // namespace

void module_list(std::string_view title, std::vector<Module>& modules, const Slot& slot,
                 ParameterForm& form) {
    const Scope scope{title};
    heading(title);
    if (add_button(modules.size() < slot.most)) {
        ImGui::OpenPopup("add");
    }

    ModuleTypePtr added;
    if (begin_popup("add")) {
        added = type_menu(slot, form);
        ImGui::EndPopup();
    }

    CardAction action = CardAction::None;
    auto target = modules.end();
    for (auto module = modules.begin(); module != modules.end(); ++module) {
        const Scope card{module->id};
        if (const CardAction asked =
                card_header(*module, module == modules.begin(), module + 1 == modules.end());
            asked != CardAction::None) {
            action = asked;
            target = module;
        }
        form.edit(*module);
        ImGui::Spacing();
    }

    if (action != CardAction::None) {
        carry_out(action, modules, target, form);
    } else if (added != nullptr) {
        // First in the list, so that it appears right under the button that added it.
        modules.insert(modules.begin(), new_module(added));
        form.describe_edit("add " + lower_case(title_of(added->id)));
    }
}

void module_choice(Module& module, const Slot& slot, ParameterForm& form) {
    const Scope scope{slot.key};
    ImGui::SetNextItemWidth(ParameterForm::begin_row("Type", module.type->description));
    if (ImGui::BeginCombo("##type", title_of(module.type->id).c_str(),
                          ImGuiComboFlags_HeightLargest)) {
        if (const ModuleTypePtr picked = type_menu(slot, form);
            picked != nullptr && picked != module.type) {
            module = new_module(picked);
            form.describe_edit("change " + std::string{slot.key});
        }
        close_on_escape();
        ImGui::EndCombo();
    }
    form.edit(module);
}

} // namespace mote::editor
