#include "editor/document/edits.hpp"
#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

namespace mote::editor {
namespace {

constexpr const char* dragged_emitter = "emitter";

class Tree {
public:
    Tree(Workspace& workspace, Actions& actions) : workspace_(workspace), actions_(actions) {}

    void draw() {
        row("", workspace_.draft.name, 0);
        for_each_emitter(workspace_.draft.emitters, [&](Emitter& emitter, int depth) {
            row(emitter.id, emitter.name, depth + 1);
        });

        const ImVec2 rest = ImGui::GetContentRegionAvail();
        ImGui::InvisibleButton("rest", {rest.x, std::max(rest.y, 1.0F)});
        accept_drop("");
    }

private:
    void row(const std::string& id, std::string& name, int depth) {
        const Scope scope{"id " + id};
        const bool selected = id == workspace_.selection;
        const float indent = em(0.4F + 0.95F * static_cast<float>(depth));
        if (selected && workspace_.renaming) {
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
            rename(name);
            return;
        }

        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 size{ImGui::GetContentRegionAvail().x, em(1.3F)};
        if (ImGui::Selectable("##row", selected, ImGuiSelectableFlags_AllowDoubleClick, size)) {
            workspace_.selection = id;
            workspace_.renaming = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        }
        paint_row(id, name, {corner.x + indent, corner.y + (size.y - em(1)) / 2},
                  corner.x + size.x);

        if (!id.empty() && ImGui::BeginDragDropSource()) {
            ImGui::SetDragDropPayload(dragged_emitter, id.data(), id.size());
            text(name);
            ImGui::EndDragDropSource();
        }
        accept_drop(id);
        if (ImGui::BeginPopupContextItem("menu")) {
            workspace_.selection = id;
            emitter_menu_items(actions_);
            close_on_escape();
            ImGui::EndPopup();
        }
    }

    void paint_row(const std::string& id, const std::string& name, ImVec2 at, float right) const {
        ImDrawList& draw = *ImGui::GetWindowDrawList();
        const Preview& preview = workspace_.preview;
        const Population population =
            id.empty() ? preview.total_population() : preview.population(id);
        const std::string count = with_commas(population.alive);
        const float count_left = right - ImGui::CalcTextSize(count.c_str()).x - em(0.3F);
        draw.AddText({count_left, at.y},
                     population.dropped + population.invalid > 0 ? theme::warning : theme::label,
                     count.c_str());

        if (id.empty()) {
            draw.AddText(at, theme::accent, icon::effect);
        } else {
            // An elbow, which ties the row to the parent above it.
            const ImVec2 bend{at.x - em(0.5F), at.y + em(0.5F)};
            draw.AddLine({bend.x, bend.y - em(0.75F)}, bend, theme::faint);
            draw.AddLine(bend, {bend.x + em(0.5F), bend.y}, theme::faint);
            draw.AddCircleFilled({at.x + em(0.45F), bend.y}, em(0.2F),
                                 population.alive > 0 ? theme::accent : theme::faint);
        }
        const ImVec4 clip{at.x, at.y, count_left - em(0.4F), at.y + em(1.2F)};
        draw.AddText(nullptr, 0, {at.x + em(1.2F), at.y}, theme::text, name.c_str(), nullptr, 0,
                     &clip);
    }

    void rename(std::string& name) {
        ImGuiStorage& memory = *ImGui::GetStateStorage();
        const ImGuiID asked = ImGui::GetID("asked for focus");
        if (!memory.GetBool(asked)) {
            memory.SetBool(asked, true);
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(-1);
        if (text_box("##name", name, "", ImGuiInputTextFlags_AutoSelectAll)) {
            workspace_.undo_label = "rename";
        }
        if (ImGui::IsItemDeactivated()) {
            memory.SetBool(asked, false);
            workspace_.renaming = false;
        }
    }

    /// Makes the last item a place to drop an emitter, if it may have that parent.
    void accept_drop(const std::string& parent) {
        if (!ImGui::BeginDragDropTarget()) {
            return;
        }
        const ImGuiPayload& payload = *ImGui::GetDragDropPayload();
        const std::string id{static_cast<const char*>(payload.Data),
                             static_cast<std::size_t>(payload.DataSize)};
        if (payload.IsDataType(dragged_emitter) && can_reparent(workspace_.draft, id, parent) &&
            ImGui::AcceptDragDropPayload(dragged_emitter) != nullptr) {
            actions_.request([&workspace = workspace_, id, parent] {
                reparent_emitter(workspace.draft, id, parent);
                workspace.undo_label = "reparent";
                workspace.selection = id;
            });
        }
        ImGui::EndDragDropTarget();
    }

    Workspace& workspace_;
    Actions& actions_;
};

} // namespace

void emitter_tree(Workspace& workspace, Actions& actions) {
    heading("Emitters");
    align_right(2);
    actions.icon_button(icon::copy, actions.duplicate);
    ImGui::SameLine(0, 0);
    actions.icon_button(icon::trash, actions.remove);

    const ImVec2 half{(ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, 0};
    for (const auto& [label, action] :
         {std::pair{"Emitter", &actions.add_emitter}, {"Child", &actions.add_child}}) {
        ImGui::BeginDisabled(!action->enabled);
        if (ImGui::Button(fmt::format("{} {}", icon::add, label).c_str(), half)) {
            actions.request(*action);
        }
        ImGui::EndDisabled();
        tooltip(action->tip());
        ImGui::SameLine();
    }
    ImGui::NewLine();
    ImGui::Spacing();
    Tree{workspace, actions}.draw();
}

} // namespace mote::editor
