#include "editor/document/edits.hpp"
#include "editor/panels/panels.hpp"
#include "editor/problems.hpp"
#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mote::editor {
namespace {

constexpr const char* dragged_emitter = "emitter";

class Tree {
public:
    Tree(Workspace& workspace, Commands& commands)
        : workspace_(workspace), commands_(commands), problems_(problems_in(workspace)),
          hidden_(workspace.view.mixer.hidden(workspace.draft)) {}

    void draw() {
        row("", workspace_.draft.name, 0);
        for_each_emitter(workspace_.draft.emitters, [&](Emitter& emitter, int depth) {
            row(emitter.id, emitter.name, depth + 1);
        });
        const Area rest = Area::next({});
        hot_area("rest", rest);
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
        const Area area = Area::next({0, em(1.5F)});
        const bool pointed_at =
            ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
            area.holds(pointer());
        paint::fill(area, selected ? theme::selection : pointed_at ? theme::raised : 0, 0.25F);
        const float right = id.empty() ? area.end.x : mixer_buttons(id, area, pointed_at);

        if (hot_area("row", {area.corner, {right, area.end.y}})) {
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
            keep_in_sight(id);
        }
        paint_row(id, name,
                  {{area.corner.x + indent, area.corner.y}, {right - em(0.3F), area.end.y}});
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

    /// They show while they are on, or pointed at. Gives where they begin.
    float mixer_buttons(const std::string& id, const Area& row, bool pointed_at) {
        Mixer& mixer = workspace_.view.mixer;
        float left = row.end.x;
        const auto switch_button = [&](const char* name, const char* glyph,
                                       std::set<std::string>& ids) {
            const Area area{{left - em(1.3F), row.corner.y}, {left, row.end.y}};
            left = area.corner.x;
            if (hot_area(name, area)) {
                Mixer::toggle(ids, id);
            }
            tooltip(commands_[name].tip());
            paint::text(area, glyph,
                        ids.contains(id)         ? theme::accent
                        : ImGui::IsItemHovered() ? theme::text
                                                 : theme::faint,
                        0.5F);
        };
        if (pointed_at || id == workspace_.selection.emitter || mixer.muted.contains(id) ||
            mixer.soloed.contains(id)) {
            switch_button("mute", mixer.muted.contains(id) ? icon::hidden : icon::eye, mixer.muted);
            switch_button("solo", icon::solo, mixer.soloed);
        }
        return left;
    }

    void paint_row(const std::string& id, const std::string& name, const Area& area) const {
        const Telemetry& telemetry = workspace_.preview.telemetry();
        const Population population =
            id.empty() ? telemetry.total_population() : telemetry.population(id);
        const std::string count = with_commas(population.alive);
        paint::text(area, count, theme::label, 1);

        const glm::vec2 bullet{area.corner.x + em(0.45F), area.middle().y};
        if (id.empty()) {
            paint::text(area, icon::effect, theme::accent);
        } else {
            // An elbow, which ties the row to the parent above it.
            const glm::vec2 bend{bullet.x - em(0.8F), bullet.y};
            paint::line(
                std::array{bend - glm::vec2{0, em(0.8F)}, bend, bullet - glm::vec2{em(0.45F), 0}},
                theme::faint);
            if (std::ranges::any_of(
                    problems_, [&](const Doubt& problem) { return problem.where.emitter == id; })) {
                paint::text(area, icon::warning, theme::warning);
            } else {
                paint::dot(bullet, 0.2F, population.alive > 0 ? theme::accent : theme::faint);
            }
        }
        const Area label{
            area.corner + glm::vec2{em(1.15F), 0},
            {area.end.x - ImGui::CalcTextSize(count.c_str()).x - em(0.3F), area.end.y}};
        paint::text(label, shortened(name, label.size().x),
                    hidden_.contains(id) ? theme::faint : theme::text);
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

    /// The top and bottom of a row take a drop beside it, and the middle under it.
    void drag_and_drop(const std::string& id, const std::string& name, const Area& area) {
        if (!id.empty() && ImGui::BeginDragDropSource()) {
            ImGui::SetDragDropPayload(dragged_emitter, id.data(), id.size());
            text(name);
            ImGui::EndDragDropSource();
        }
        const float down = id.empty() ? 0.5F : (pointer().y - area.corner.y) / area.size().y;
        accept_drop({id, down < 0.25F   ? Side::Before
                         : down > 0.75F ? Side::After
                                        : Side::Under},
                    area);
    }

    /// Makes the last item a place to drop an emitter, if it may go there.
    void accept_drop(const Berth& berth, const Area& area) {
        if (!ImGui::BeginDragDropTarget()) {
            return;
        }
        const ImGuiPayload* payload =
            ImGui::AcceptDragDropPayload(dragged_emitter, ImGuiDragDropFlags_AcceptPeekOnly);
        const std::string id = payload == nullptr
                                   ? ""
                                   : std::string{static_cast<const char*>(payload->Data),
                                                 static_cast<std::size_t>(payload->DataSize)};
        if (Effect moved = workspace_.draft; move_emitter(moved, id, berth)) {
            const float y = berth.side == Side::Before ? area.corner.y : area.end.y;
            berth.side == Side::Under
                ? paint::outline(area, theme::accent)
                : paint::line({area.corner.x, y}, {area.end.x, y}, theme::accent, 0.15F);
            if (payload->IsDelivery()) {
                commands_.request_edit("move " + find_emitter(moved, id)->name,
                                       [id, berth](Effect& effect) {
                                           move_emitter(effect, id, berth);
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
    const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    if (button(fmt::format("{} Emitter", icon::add), half)) {
        commands.request(commands["add_emitter"]);
    }
    tooltip(commands["add_emitter"].tip());
    ImGui::SameLine();
    ImGui::BeginDisabled(workspace.selection.emitter.empty());
    if (button(fmt::format("{} Child", icon::add), half)) {
        ImGui::OpenPopup("child");
    }
    ImGui::EndDisabled();
    tooltip("Add an emitter that runs on each particle of the selected one");
    if (begin_popup("child")) {
        commands.menu_items("Emitter", "Add child");
        ImGui::EndPopup();
    }
    ImGui::Spacing();
    ImGui::BeginChild("rows");
    {
        const TightRows tight;
        Tree{workspace, commands}.draw();
    }
    ImGui::EndChild();
}

} // namespace mote::editor
