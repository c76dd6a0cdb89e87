#include "editor/shell/theme.hpp"

#include "editor/shell/imgui_compat.hpp"

#include <initializer_list>

namespace mote::editor::theme {
namespace {

void install_colors(ImGuiStyle& style) {
    const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
        }
    };
    paint(text, {ImGuiCol_Text});
    paint(faint,
          {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(gutter, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
    paint(panel, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    paint(IM_COL32(30, 33, 39, 255), {ImGuiCol_PopupBg});
    paint(field, {ImGuiCol_FrameBg, checked_box_color});
    paint(raised, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TitleBg,
                   ImGuiCol_TitleBgActive});
    paint(IM_COL32(44, 48, 58, 255), {ImGuiCol_Button, ImGuiCol_HeaderHovered});
    paint(line,
          {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab});
    paint(selection,
          {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg});
    paint(accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                   ImGuiCol_PlotHistogram, ImGuiCol_DragDropTarget});
    paint(IM_COL32(0, 0, 0, 150), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void install(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = {};
    install_colors(style);
    style.WindowPadding = {10, 10};
    style.FramePadding = {6, 4};
    style.ItemSpacing = {6, 4};
    style.ItemInnerSpacing = {4, 4};
    style.IndentSpacing = 16;
    style.ScrollbarSize = 10;
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = 4;
    style.ScaleAllSizes(scale);
}

} // namespace mote::editor::theme
