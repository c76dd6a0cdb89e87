#include "editor/shell/theme.hpp"

#include "core/embedded.hpp"

#include <array>
#include <cmath>
#include <initializer_list>

namespace mote::editor::theme {
namespace {

void add_font(std::string_view file, float pixels, const ImWchar* ranges, ImFontConfig config) {
    const std::string_view bytes = find_embedded(embedded_fonts(), file).value();
    config.FontDataOwnedByAtlas = false;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                               static_cast<int>(bytes.size()), std::round(pixels),
                                               &config, ranges);
}

void install_fonts(float scale) {
    // Latin, Greek, Cyrillic and punctuation.
    static constexpr std::array<ImWchar, 7> letters{0x20, 0x24F, 0x370, 0x4FF, 0x2010, 0x2044, 0};
    static constexpr std::array<ImWchar, 3> icons{0xF000, 0xF2E0, 0};
    for (const char* file : {"Inter-Regular.otf", "Inter-SemiBold.otf"}) {
        add_font(file, 16 * scale, letters.data(), {});
        ImFontConfig merged;
        merged.MergeMode = true;
        merged.GlyphMinAdvanceX = 14 * scale;
        add_font("fontawesome-webfont.ttf", 13 * scale, icons.data(), merged);
    }
}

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
    paint(field, {ImGuiCol_FrameBg});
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
    install_fonts(scale);
    ImGuiStyle& style = ImGui::GetStyle();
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

ImFont* bold() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

} // namespace mote::editor::theme
