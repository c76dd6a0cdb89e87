// The parts that the curve editor and the gradient editor share.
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

const Curve* preset_menu(std::span<const CurvePreset> shapes,
                         void (*preview)(const Rect&, const Curve&)) {
    if (icon_button(icon::effect, "Presets")) {
        ImGui::OpenPopup("shapes");
    }
    const Curve* picked = nullptr;
    if (begin_popup("shapes")) {
        constexpr int columns = 4;
        for (int index = 0; const CurvePreset& shape : shapes) {
            const Scope scope{shape.name};
            if (index++ % columns > 0) {
                ImGui::SameLine();
            }
            const Rect tile = Rect::next({em(7), em(4.2F)});
            picked =
                ImGui::Selectable("##shape", false, 0, im(tile.size())) ? &shape.curve : picked;
            automation::register_item("shape");
            const float split = tile.max.y - em(1.3F);
            const Rect image{tile.min, {tile.max.x, split}};
            paint::fill(image, theme::field, 0.25F);
            preview(image.inset(glm::vec2{em(0.35F)}), shape.curve);
            paint::text({{tile.min.x, split}, tile.max}, shape.name, theme::label, 0.5F);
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
    const Range allowed{index > 0 ? curve.keys[index - 1].t : 0,
                        index + 1 < curve.keys.size() ? curve.keys[index + 1].t : 1};
    number_field("##time", curve.keys[index].t, {allowed, {0, 1}}, width);
    tooltip("The key's position along the curve, from 0 to 1.");
    ImGui::SameLine(0, gap);
}

} // namespace mote::editor
