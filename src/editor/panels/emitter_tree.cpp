#include "editor/app/problems.hpp"
#include "editor/document/edits.hpp"
#include "editor/panels/panels.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mote::editor {
namespace {

constexpr const char* dragged_emitter = "emitter";

class EmitterTree {
public:
    EmitterTree(Workspace& workspace, Commands& commands)
        : workspace_(workspace), commands_(commands), problems_(problems_in(workspace)),
          hidden_(workspace.view.visibility.hidden(workspace.draft)) {}

    void draw() {
        std::string name = workspace_.effect_name();
        row("", name, 0);
        if (name != workspace_.effect_name()) {
            workspace_.draft.name = name;
        }
        for_each_emitter(workspace_.draft.emitters, [&](Emitter& emitter, int depth) {
            row(emitter.id, emitter.name, depth + 1);
        });
        const Rect rest = Rect::next({});
        invisible_button("rest", rest);
        accept_drop({}, rest);
    }

private:
    void row(const std::string& id, std::string& name, int depth) {
        const Scope scope{"id " + id};
        const bool selected = id == workspace_.selection.emitter;
        const float indent = em(0.3F + 0.8F * static_cast<float>(depth));
        if (selected && workspace_.renaming) {
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
            rename(name);
            return;
        }
        const Rect area = Rect::next({0, em(1.5F)});
        const bool hovered =
            ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
            area.contains(mouse_position());
        paint::fill(area, selected ? theme::selection : hovered ? theme::raised : 0, 0.25F);
        const float right = id.empty() ? area.max.x : visibility_buttons(id, area, hovered);

        if (invisible_button("row", {area.min, {right, area.max.y}})) {
            workspace_.selection = {id};
        }
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            ImGui::GetStateStorage()->SetBool(ImGui::GetID("twice"), true);
        } else if (ImGui::IsItemDeactivated() &&
                   ImGui::GetStateStorage()->GetBool(ImGui::GetID("twice"))) {
            ImGui::GetStateStorage()->SetBool(ImGui::GetID("twice"), false);
            workspace_.renaming = true;
        }
        if (selected) {
            scroll_into_view(id);
        }
        paint_row(id, name, {{area.min.x + indent, area.min.y}, {right - em(0.3F), area.max.y}});
        drag_and_drop(id, name, area);
        if (ImGui::BeginPopupContextItem("menu")) {
            workspace_.selection = {id};
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5F), em(0.35F)});
            selection_menu(workspace_, commands_);
            ImGui::PopStyleVar();
            close_on_escape();
            ImGui::EndPopup();
        }
    }

    /// Draws the mute and solo buttons while either is on, or the row is hovered or selected.
    /// Returns their left edge.
    float visibility_buttons(const std::string& id, const Rect& row, bool hovered) {
        EmitterVisibility& visibility = workspace_.view.visibility;
        float left = row.max.x;
        const auto switch_button = [&](const char* name, const char* glyph,
                                       std::set<std::string>& ids) {
            const Rect area{{left - em(1.3F), row.min.y}, {left, row.max.y}};
            left = area.min.x;
            if (invisible_button(name, area)) {
                EmitterVisibility::toggle(ids, id);
            }
            tooltip(commands_[name].tip());
            paint::text(area, glyph,
                        ids.contains(id)         ? theme::accent
                        : ImGui::IsItemHovered() ? theme::text
                                                 : theme::faint,
                        0.5F);
        };
        if (hovered || id == workspace_.selection.emitter || visibility.muted.contains(id) ||
            visibility.soloed.contains(id)) {
            switch_button("mute", visibility.muted.contains(id) ? icon::hidden : icon::eye,
                          visibility.muted);
            switch_button("solo", icon::solo, visibility.soloed);
        }
        return left;
    }

    void paint_row(const std::string& id, const std::string& name, const Rect& area) const {
        const PreviewStats& stats = workspace_.preview.stats();
        const ParticleCounts counts = id.empty() ? stats.total_counts() : stats.counts(id);
        const std::string count = with_commas(counts.alive);
        paint::text(area, count, theme::label, 1);

        const glm::vec2 bullet{area.min.x + em(0.45F), area.centre().y};
        if (id.empty()) {
            paint::text(area, icon::effect, theme::accent);
        } else {
            // An elbow line connects the row to the parent above it.
            const glm::vec2 elbow{bullet.x - em(0.8F), bullet.y};
            paint::line(
                std::array{elbow - glm::vec2{0, em(0.8F)}, elbow, bullet - glm::vec2{em(0.45F), 0}},
                theme::faint);
            if (std::ranges::any_of(problems_, [&](const Warning& problem) {
                    return problem.where.emitter == id;
                })) {
                paint::text(area, icon::warning, theme::warning);
            } else {
                paint::dot(bullet, 0.2F, counts.alive > 0 ? theme::accent : theme::faint);
            }
        }
        const Rect label{
            area.min + glm::vec2{em(1.15F), 0},
            {area.max.x - ImGui::CalcTextSize(count.c_str()).x - em(0.3F), area.max.y}};
        paint::text(label, shortened(name, label.size().x),
                    hidden_.contains(id) ? theme::faint : theme::text);
    }

    void rename(std::string& name) {
        ImGuiStorage& storage = *ImGui::GetStateStorage();
        const ImGuiID asked = ImGui::GetID("asked for focus");
        if (!storage.GetBool(asked)) {
            storage.SetBool(asked, true);
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(-1);
        if (text_box("##name", name, "", ImGuiInputTextFlags_AutoSelectAll)) {
            workspace_.undo_label = "rename";
        }
        if (ImGui::IsItemDeactivated()) {
            storage.SetBool(asked, false);
            workspace_.renaming = false;
        }
    }

    /// A drop on the top or bottom of a row inserts beside that emitter, and a drop on the middle
    /// inserts under it.
    void drag_and_drop(const std::string& id, const std::string& name, const Rect& area) {
        if (!id.empty() && ImGui::BeginDragDropSource()) {
            ImGui::SetDragDropPayload(dragged_emitter, id.data(), id.size());
            text(name);
            ImGui::EndDragDropSource();
        }
        const float row_fraction =
            id.empty() ? 0.5F : (mouse_position().y - area.min.y) / area.size().y;
        accept_drop({id, row_fraction < 0.25F   ? Side::Before
                         : row_fraction > 0.75F ? Side::After
                                                : Side::Under},
                    area);
    }

    /// Makes the last item a drop target, if the dragged emitter may be inserted there.
    void accept_drop(const InsertionPoint& insertion_point, const Rect& area) {
        if (!ImGui::BeginDragDropTarget()) {
            return;
        }
        const ImGuiPayload* payload =
            ImGui::AcceptDragDropPayload(dragged_emitter, ImGuiDragDropFlags_AcceptPeekOnly);
        const std::string id = payload == nullptr
                                   ? ""
                                   : std::string{static_cast<const char*>(payload->Data),
                                                 static_cast<std::size_t>(payload->DataSize)};
        if (Effect moved = workspace_.draft; move_emitter(moved, id, insertion_point)) {
            const float y = insertion_point.side == Side::Before ? area.min.y : area.max.y;
            insertion_point.side == Side::Under
                ? paint::outline(area, theme::accent)
                : paint::line({area.min.x, y}, {area.max.x, y}, theme::accent, 0.15F);
            if (payload->IsDelivery()) {
                commands_.request_edit("move " + find_emitter(moved, id)->name,
                                       [id, insertion_point](Effect& effect) {
                                           move_emitter(effect, id, insertion_point);
                                           return Address{id};
                                       });
            }
        }
        ImGui::EndDragDropTarget();
    }

    Workspace& workspace_;
    Commands& commands_;
    std::vector<Problem> problems_;
    std::set<std::string> hidden_;
};

} // namespace

void emitter_tree(Workspace& workspace, Commands& commands) {
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x;
    if (button(fmt::format("{} Emitter", icon::add), 0.42F * width)) {
        commands.request(commands["add_emitter"]);
    }
    tooltip(commands["add_emitter"].tip());
    ImGui::SameLine();
    ImGui::BeginDisabled(workspace.selection.emitter.empty());
    if (button(fmt::format("{} Sub-emitter", icon::add), 0.58F * width)) {
        ImGui::OpenPopup("child");
    }
    ImGui::EndDisabled();
    tooltip("Add an emitter that spawns from each particle of the selected emitter");
    if (begin_popup("child")) {
        commands.menu_items("Emitter", "Add sub-emitter");
        ImGui::EndPopup();
    }
    ImGui::Spacing();
    ImGui::BeginChild("rows");
    {
        const TightRows tight;
        EmitterTree{workspace, commands}.draw();
    }
    ImGui::EndChild();
}

} // namespace mote::editor
