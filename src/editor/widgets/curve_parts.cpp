// What the curve and gradient editors share.
#include "editor/widgets/basics.hpp"
#include "editor/widgets/curve_editor.hpp"
#include "editor/widgets/numbers.hpp"

#include <imgui_internal.h>

namespace mote::editor {

CurveState& CurveStates::current() {
    return all[ImGui::GetID("state")];
}

bool CurveStates::takes_delete() {
    const ImGuiID id = ImGui::GetItemID();
    if (ImGui::IsItemActive()) {
        last_clicked = id;
    } else if (last_clicked == id && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        last_clicked = 0;
    }
    if (last_clicked != id && !ImGui::IsItemHovered()) {
        return false;
    }
    claimed_at_frame = ImGui::GetFrameCount();
    return !ImGui::IsAnyItemActive() && pressed(Key::Delete);
}

const Curve* shape_menu(std::span<const CurveShape> shapes,
                        void (*preview)(const Area&, const Curve&)) {
    if (icon_button(icon::effect, "Ready shapes")) {
        ImGui::OpenPopup("shapes");
    }
    const Curve* picked = nullptr;
    if (begin_popup("shapes")) {
        constexpr int columns = 4;
        for (int index = 0; const CurveShape& shape : shapes) {
            const Scope scope{shape.name};
            if (index++ % columns > 0) {
                ImGui::SameLine();
            }
            const Area tile = Area::next({em(7), em(4.2F)});
            picked =
                ImGui::Selectable("##shape", false, 0, im(tile.size())) ? &shape.curve : picked;
            landmarks::mark("shape");
            const float split = tile.end.y - em(1.3F);
            const Area picture{tile.corner, {tile.end.x, split}};
            paint::fill(picture, theme::field, 0.25F);
            preview(picture.inset(glm::vec2{em(0.35F)}), shape.curve);
            paint::text({{tile.corner.x, split}, tile.end}, shape.name, theme::label, 0.5F);
        }
        ImGui::EndPopup();
    }
    return picked;
}

void axis_label(const char* axis, const char* how) {
    ImGui::AlignTextToFramePadding();
    text(std::string{axis} + "  " + icon::info, theme::faint);
    tooltip(how);
}

void key_time_field(Curve& curve, std::size_t index, const char* label) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float width = em(3.4F);
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(label, theme::faint);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + label_width() - width - gap);
    const Range room{index > 0 ? curve.keys[index - 1].t : 0,
                     index + 1 < curve.keys.size() ? curve.keys[index + 1].t : 1};
    number_field("##time", curve.keys[index].t, {room, {0, 1}}, width);
    tooltip("Where it is, from 0 to 1.");
    ImGui::SameLine(0, gap);
}

} // namespace mote::editor
