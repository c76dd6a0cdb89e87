#pragma once

#include "editor/shell/fonts.hpp"
#include "editor/shell/landmarks.hpp"
#include "editor/shell/theme.hpp"
#include "editor/widgets/painter.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace mote::editor {

/// Sizes are in font heights, so that they follow the display's scale.
[[nodiscard]] float em(float count);

/// Where the fields of the inspector begin.
[[nodiscard]] inline float label_width() {
    return em(8.2F);
}

/// Keeps an ImGui id on the stack for a scope.
class Scope {
public:
    explicit Scope(std::string_view id) {
        ImGui::PushID(id.data(), id.data() + id.size());
        landmarks::enter(id);
    }
    explicit Scope(int id) : Scope(std::to_string(id)) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
        landmarks::leave();
        ImGui::PopID();
    }
};

/// Rows touch each other for a scope.
class TightRows {
public:
    TightRows() {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 0});
    }
    TightRows(const TightRows&) = delete;
    TightRows& operator=(const TightRows&) = delete;
    ~TightRows() { ImGui::PopStyleVar(); }
};

/// Scrolls to the last item when another `id` than before asks for that.
void keep_in_sight(const std::string& id);

// These take text as it is: a % or ## in a user's name means nothing.
void text(std::string_view words, ImU32 color = theme::text);
void bold_text(std::string_view words, ImU32 color = theme::text);
void wrapped_text(std::string_view words, ImU32 color, float width);
void right_aligned_text(std::string_view words, ImU32 color);
/// For the last item, once the pointer has rested on it.
void tooltip(std::string_view words);
/// A row that can be picked.
bool list_row(std::string_view words, bool selected, ImGuiSelectableFlags flags = 0,
              ImU32 color = theme::text);

/// A line of text that is being typed into.
bool text_box(const char* id, std::string& words, const char* hint = "",
              ImGuiInputTextFlags flags = 0);

/// Ends in an ellipsis if it would be wider than that.
[[nodiscard]] std::string shortened(std::string_view words, float width);

/// The title of a group of controls.
void heading(std::string_view words);

bool button(std::string_view words, float width = 0);
/// Square, and bare until it is pointed at.
bool icon_button(const char* glyph, std::string_view tip, ImU32 color = theme::label);
bool labelled_button(const char* glyph, std::string_view words);
/// At the right of the heading before it.
bool add_button(bool enabled);
/// Puts the next item on this line, with room for `count` icon buttons before the right edge.
void align_right(int count);

bool menu_item(std::string_view words, bool ticked = false, bool enabled = true,
               const std::string& keys = "");
bool begin_menu(const std::string& title, bool enabled = true);
bool begin_combo(const char* id, const std::string& shown, ImGuiComboFlags flags = 0);

/// Like ImGui::BeginPopup, but Escape closes it too.
bool begin_popup(const char* id);
/// Call inside any other menu or list that Escape should close.
void close_on_escape();

/// Begins a dialog in the middle of the window. End it with ImGui::EndPopup.
bool begin_dialog(const char* title, bool closable = false);

/// A dialog that is closed by its button, by Escape, by a click beside it, or by being `done`.
bool begin_sheet(const char* title, bool open, bool closable = true);
void end_sheet(bool done = false, bool closable = true);

/// A picture with a caption, to be clicked. Texture 0 is one that is still to come.
bool tile(std::string_view caption, glm::vec2 picture, unsigned texture, bool bottom_first,
          bool current);
[[nodiscard]] glm::vec2 tile_size(glm::vec2 picture);

/// 1234567 as "1,234,567".
[[nodiscard]] std::string with_commas(std::uint64_t number);

} // namespace mote::editor
