#include "editor/widgets/module_list.hpp"

#include "core/names.hpp"
#include "editor/document/edits.hpp"
#include "editor/search/module_search.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/search_list.hpp"
#include "effect/composition/overrides.hpp"

#include <fmt/format.h>

namespace mote::editor {
namespace {

/// Draws the popup that lists the module types for a slot, and adds the type that is picked.
void type_menu(const ModuleSlot& slot, const ParameterForm& form, const ModuleHost& host) {
    if (!begin_popup("types")) {
        return;
    }
    const ModuleChoices choices = module_choices(form.effect(), form.emitter, &slot);
    if (const auto picked = search_list(choices.entries, "Search", 11.5F)) {
        const ModuleTypePtr type = choices.types[*picked];
        host.queue_edit(undo_label_for_adding(*type),
                        [type, emitter = form.emitter](Effect& effect) {
                            return add_module(effect, emitter, Module{type});
                        });
    }
    ImGui::EndPopup();
}

/// Draws the popup that lists the types that a listed module can become.
void replacement_menu(const Address& address, const ModuleSlot& slot, const ParameterForm& form,
                      const ModuleHost& host) {
    if (!begin_popup("change")) {
        return;
    }
    Effect without = form.effect(); // A full list has room for a replacement.
    remove(without, address);
    ModuleChoices choices = module_choices(without, form.emitter, &slot);
    for (SearchEntry& entry : choices.entries) {
        entry.enabled &= !entry.secondary;
    }
    if (const auto picked = search_list(choices.entries, "Change it to", 11.5F)) {
        const ModuleTypePtr type = choices.types[*picked];
        host.queue_edit(
            "change a module to " + lower_case(type->display_name()),
            [address, type](Effect& effect) { return change_module_type(effect, address, type); });
    }
    ImGui::EndPopup();
}

std::string tooltip_for(const ModuleType& type) {
    return type.description + "\nType in the file: " + type.id;
}

/// Makes the last item a drag source and a drop target for reordering its list.
void reorder_by_dragging(const Address& address, std::string_view title, int index,
                         const ModuleSlot& slot, const ModuleHost& host) {
    const std::string kind{slot.key};
    if (ImGui::BeginDragDropSource()) {
        host.selection = address;
        ImGui::SetDragDropPayload(kind.c_str(), &index, sizeof index);
        text(title);
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginDragDropTarget()) {
        return;
    }
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kind.c_str())) {
        host.queue_edit("move module",
                        [moved = host.selection,
                         by = index - *static_cast<const int*>(payload->Data)](Effect& effect) {
                            for (int step = 0; step < std::abs(by); ++step) {
                                shift(effect, moved, by > 0 ? 1 : -1);
                            }
                            return moved;
                        });
    }
    ImGui::EndDragDropTarget();
}

/// Draws a module's header, and returns whether the module is expanded.
bool card_header(Module& module, int index, const ModuleSlot& slot, ParameterForm& form,
                 const ModuleHost& host) {
    const Address address{form.emitter, module.id};
    const float side = ImGui::GetFrameHeight();
    const Rect area = Rect::next({0, side});
    paint::fill(area, host.selection == address ? theme::selection : theme::raised, 0.25F);
    const bool open = form.collapse_button(address);

    if (enabled_box(Rect::around({area.min.x + side + em(0.45F), area.centre().y}, em(0.42F)),
                    module.enabled)) {
        form.describe_edit(fmt::format("switch {} {}", lower_case(module.type->display_name()),
                                       module.enabled ? "on" : "off"));
    }
    const bool is_linked = link_holding(form.effect(), form.emitter) != nullptr;
    const Rect title{{area.min.x + side + em(1.3F), area.min.y},
                     {area.max.x - (is_linked ? 0 : 2 * side), area.max.y}};
    if (invisible_button("header", title)) {
        host.selection = host.selection == address ? Address{address.emitter} : address;
    }
    tooltip(tooltip_for(*module.type));
    form.reveal_if_target(address, area);
    reorder_by_dragging(address, module.type->display_name(), index, slot, host);
    if (ImGui::BeginPopupContextItem("menu")) {
        host.selection = address;
        host.context_menu();
        close_on_escape();
        ImGui::EndPopup();
    }
    push_font(fonts::bold());
    paint::text(title, module.type->display_name(), module.enabled ? theme::text : theme::faint);
    ImGui::PopFont();
    if (is_linked) {
        return open;
    }
    ImGui::SameLine(0, 0);
    const bool hovered = ImGui::IsWindowHovered() && area.contains(mouse_position());
    if (icon_button(icon::swap, "Change its type",
                    hovered || host.selection == address ? theme::label : 0)) {
        ImGui::OpenPopup("change");
    }
    replacement_menu(address, slot, form, host);
    ImGui::SameLine(0, 0);
    if (icon_button(icon::close, "Remove")) {
        host.queue_edit("remove " + lower_case(module.type->display_name()),
                        [address](Effect& effect) {
                            remove(effect, address);
                            return std::nullopt;
                        });
    }
    return open;
}

} // namespace

void module_list(std::string_view title, std::vector<Module>& modules, const ModuleSlot& slot,
                 ParameterForm& form, const ModuleHost& host) {
    const Scope scope{slot.key};
    const bool open = form.section(title, slot.key);
    if (add_button(modules.size() < slot.max_count &&
                   link_holding(form.effect(), form.emitter) == nullptr)) {
        ImGui::OpenPopup("types");
    }
    type_menu(slot, form, host);
    for (int index = 0; Module & module : open ? std::span{modules} : std::span<Module>{}) {
        const Scope card{module.id};
        if (card_header(module, index++, slot, form, host)) {
            ImGui::PushStyleVar(ImGuiStyleVar_Alpha, module.enabled ? 1 : 0.5F);
            form.edit(module);
            ImGui::PopStyleVar();
        }
        ImGui::Spacing();
    }
}

void module_choice(Module& module, const ModuleSlot& slot, ParameterForm& form,
                   const ModuleHost& host) {
    const float width = ParameterForm::begin_row("Type", tooltip_for(*module.type));
    if (ImGui::Button((module.type->display_name() + "###type").c_str(), {width, 0})) {
        ImGui::OpenPopup("types");
    }
    automation::register_item("type");
    paint::text(Rect::of_item().inset({em(0.4F), 0}), icon::down, theme::label, 1);
    type_menu(slot, form, host);
    form.edit(module);
}

} // namespace mote::editor
