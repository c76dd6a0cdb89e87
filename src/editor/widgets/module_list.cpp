#include "editor/widgets/module_list.hpp"

#include "core/names.hpp"
#include "editor/document/edits.hpp"
#include "editor/widgets/basics.hpp"
#include "editor/widgets/search_list.hpp"

namespace mote::editor {
namespace {

/// The popup of the types that fit a slot, by stage. It adds the one that is picked.
void type_menu(const Slot& slot, const ParameterForm& form, const ModuleHost& host) {
    if (!begin_popup("types")) {
        return;
    }
    std::vector<ModuleTypePtr> types = module_types_of(form.effect());
    std::erase_if(types, [&](const ModuleTypePtr& type) { return !slot.takes(*type); });
    std::vector<SearchEntry> entries;
    for (const ModuleTypePtr& type : types) {
        const bool usable = slot_for(form.effect(), form.emitter, *type) != nullptr;
        entries.push_back({title_of(name_of(type->stage)), title_of(type->id),
                           usable ? type->description : "Only for a child emitter.", usable});
    }
    if (const auto picked = search_list(entries, "Search", 8.5F)) {
        const ModuleTypePtr type = types[*picked];
        host.later((slot.most == 1 ? "change shape to " : "add ") + lower_case(title_of(type->id)),
                   [type, emitter = form.emitter](Effect& effect) {
                       return add_module(effect, emitter, Module{type});
                   });
    }
    ImGui::EndPopup();
}

/// Makes the last item something to drag along its list, and to drop the others of that on.
void reorder_by_dragging(const Address& address, int index, const Slot& slot,
                         const ModuleHost& host) {
    const std::string kind{slot.key};
    if (ImGui::BeginDragDropSource()) {
        host.selection = address;
        ImGui::SetDragDropPayload(kind.c_str(), &index, sizeof index);
        text(title_of(address.module));
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginDragDropTarget()) {
        return;
    }
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kind.c_str())) {
        host.later("move module",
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

/// Gives whether its fields are to be shown.
bool card_header(const Module& module, int index, const Slot& slot, ParameterForm& form,
                 const ModuleHost& host) {
    const Address address{form.emitter, module.id};
    const float side = ImGui::GetFrameHeight();
    const Area area = Area::next({0, side});
    paint::fill(area, host.selection == address ? theme::selection : theme::raised, 0.25F);
    const bool open = form.fold_button(address);

    const Area title = area.inset({side, 0});
    if (hot_area("header", title)) {
        host.selection = host.selection == address ? Address{address.emitter} : address;
    }
    tooltip(module.type->description);
    form.show_if_sought(address, area);
    reorder_by_dragging(address, index, slot, host);
    if (ImGui::BeginPopupContextItem("menu")) {
        host.selection = address;
        host.context_menu();
        close_on_escape();
        ImGui::EndPopup();
    }
    push_font(fonts::bold());
    paint::text(title, title_of(module.type->id), theme::text);
    ImGui::PopFont();

    ImGui::SameLine(0, 0);
    if (icon_button(icon::close, "Remove")) {
        host.later("remove " + lower_case(title_of(module.type->id)), [address](Effect& effect) {
            remove(effect, address);
            return std::nullopt;
        });
    }
    return open;
}

} // namespace

void module_list(std::string_view title, std::vector<Module>& modules, const Slot& slot,
                 ParameterForm& form, const ModuleHost& host) {
    const Scope scope{slot.key};
    const bool open = form.section(title, slot.key);
    if (add_button(modules.size() < slot.most)) {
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

void module_choice(Module& module, const Slot& slot, ParameterForm& form, const ModuleHost& host) {
    const float width = ParameterForm::begin_row("Type", module.type->description);
    if (ImGui::Button((title_of(module.type->id) + "###type").c_str(), {width, 0})) {
        ImGui::OpenPopup("types");
    }
    landmarks::mark("type");
    paint::text(Area::of_item().inset({em(0.4F), 0}), icon::down, theme::label, 1);
    type_menu(slot, form, host);
    form.edit(module);
}

} // namespace mote::editor
