#pragma once

#include "editor/shell/imgui_compat.hpp"
#include "editor/shell/theme.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace mote::editor {

/// Sizes are in font heights, so that they follow the display's scale.
[[nodiscard]] float em(float count);

/// Where the fields of the inspector begin.
[[nodiscard]] inline float label_width() {
    return em(7.4F);
}

/// Keeps an ImGui id on the stack for a scope.
class Scope {
public:
    explicit Scope(std::string_view id) { ImGui::PushID(id.data(), id.data() + id.size()); }
    explicit Scope(int id) { ImGui::PushID(id); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { ImGui::PopID(); }
};

// These take text as it is: a % or ## in a user's name means nothing.
void text(std::string_view words, ImU32 color = theme::text);
void bold_text(std::string_view words, ImU32 color = theme::text);
void wrapped_text(std::string_view words, ImU32 color, float width);
void right_aligned_text(std::string_view words, ImU32 color);
/// For the last item.
void tooltip(std::string_view words);
/// A row that can be picked.
bool list_row(std::string_view words, bool selected, ImGuiSelectableFlags flags = 0);

/// A line of text that is being typed into.
bool text_box(const char* id, std::string& words, const char* hint = "",
              ImGuiInputTextFlags flags = 0);

/// Whether what is still being typed must be taken now, to be in the file.
[[nodiscard]] bool is_saving_mid_edit();

/// The title of a group of controls.
void heading(std::string_view words);

/// Square, and bare until it is pointed at.
bool icon_button(const char* glyph, std::string_view tip, ImU32 color = theme::label);
bool labelled_button(const char* glyph, std::string_view words);
/// At the right of the heading before it.
bool add_button(bool enabled);
/// Puts the next item on this line, with room for `count` icon buttons before the right edge.
void align_right(int count);

/// Like ImGui::BeginPopup, but Escape closes it too.
bool begin_popup(const char* id);
/// Call inside any other menu or list that Escape should close.
void close_on_escape();

/// Begins a dialog in the middle of the window. End it with ImGui::EndPopup.
bool begin_dialog(const char* title);

/// 1234567 as "1,234,567".
[[nodiscard]] std::string with_commas(std::uint64_t number);

} // namespace mote::editor
