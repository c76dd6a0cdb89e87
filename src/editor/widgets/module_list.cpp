#include "editor/widgets/module_list.hpp"

#include "core/names.hpp"
#include "editor/document/edits.hpp"
#include "editor/search/module_search.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/search_list.hpp"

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
bool card_header(const Module& module, int index, const ModuleSlot& slot, ParameterForm& form,
                 const ModuleHost& host) {
    const Address address{form.emitter, module.id};
    const float side = ImGui::GetFrameHeight();
    const Rect area = Rect::next({0, side});
    paint::fill(area, host.selection == address ? theme::selection : theme::raised, 0.25F);
    const bool open = form.collapse_button(address);

    const Rect title = area.inset({side, 0});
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
    paint::text(title, module.type->display_name(), theme::text);
    ImGui::PopFont();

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
    if (add_button(modules.size() < slot.max_count)) {
        ImGui::OpenPopup("types");
    }
    type_menu(slot, form, host);
    for (int index = 0; Module & module : open ? std::span{modules} : std::span<Module>{}) {
        const Scope card{module.id};
        if (card_header(module, index++, slot, form, host)) {
            form.edit(module);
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
