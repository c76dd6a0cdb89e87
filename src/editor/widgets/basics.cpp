#include "editor/widgets/basics.hpp"

#include <fmt/core.h>

namespace mote::editor {

float em(float count) {
    return count * ImGui::GetFontSize();
}

void text(std::string_view words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
}

void bold_text(std::string_view words, ImU32 color) {
    ImGui::PushFont(theme::bold());
    text(words, color);
    ImGui::PopFont();
}

void wrapped_text(std::string_view words, ImU32 color, float width) {
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    text(words, color);
    ImGui::PopTextWrapPos();
}

void right_aligned_text(std::string_view words, ImU32 color) {
    ImGui::SameLine();
    const float width = ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
    if (const float spare = ImGui::GetContentRegionAvail().x - width; spare > 0) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    }
    text(words, color);
}

void tooltip(std::string_view words) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive()) {
        ImGui::BeginTooltip();
        wrapped_text(words, theme::text, em(20));
        ImGui::EndTooltip();
    }
}

bool list_row(std::string_view words, bool selected, ImGuiSelectableFlags flags) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = em(1.25F);
    const bool picked = ImGui::Selectable("##row", selected, flags, {0, height});
    ImGui::GetWindowDrawList()->AddText({corner.x + em(0.3F), corner.y + (height - em(1)) / 2},
                                        theme::text, words.data(), words.data() + words.size());
    return picked;
}

bool text_box(const char* id, std::string& words, const char* hint, ImGuiInputTextFlags flags) {
    // Room for a paste as long as any path. Unlike ImGui's own std::string helper, this is there
    // in every system's package.
    constexpr std::size_t spare = 4096;
    std::string buffer = words + std::string(spare, '\0');
    const bool changed = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(), flags);
    if (changed || ImGui::IsItemEdited()) {
        words = buffer.substr(0, buffer.find('\0'));
    }
    return changed;
}

bool is_saving_mid_edit() {
    return ImGui::GetIO().KeyCtrl && pressed(Key{'S'});
}

void heading(std::string_view words) {
    ImGui::AlignTextToFramePadding();
    bold_text(words, theme::accent);
}

bool icon_button(const char* glyph, std::string_view tip, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Button, IM_COL32_BLACK_TRANS);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool clicked = ImGui::Button(glyph, {ImGui::GetFrameHeight(), 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    tooltip(tip);
    return clicked;
}

bool labelled_button(const char* glyph, std::string_view words) {
    return ImGui::Button(fmt::format("{} {}", glyph, words).c_str());
}

bool add_button(bool enabled) {
    const float width = em(3.8F);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
    ImGui::BeginDisabled(!enabled);
    const bool clicked = ImGui::Button(fmt::format("{} Add", icon::add).c_str(), {width, 0});
    ImGui::EndDisabled();
    return clicked;
}

void align_right(int count) {
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         static_cast<float>(count) * ImGui::GetFrameHeight());
}

void close_on_escape() {
    if (pressed(Key::Escape)) {
        ImGui::CloseCurrentPopup();
    }
}

bool begin_popup(const char* id) {
    const bool open = ImGui::BeginPopup(id);
    if (open) {
        close_on_escape();
    }
    return open;
}

bool begin_dialog(const char* title) {
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    return ImGui::BeginPopupModal(title, nullptr,
                                  ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
}

std::string with_commas(std::uint64_t number) {
    constexpr std::uint64_t thousand = 1000;
    return number < thousand
               ? std::to_string(number)
               : fmt::format("{},{:03}", with_commas(number / thousand), number % thousand);
}

} // namespace mote::editor
