#pragma once

#include "editor/shell/imgui_compat.hpp"

#include <glm/vec2.hpp>

#include <span>
#include <string_view>

namespace mote::editor {

[[nodiscard]] inline ImVec2 im(glm::vec2 point) {
    return {point.x, point.y};
}
[[nodiscard]] inline glm::vec2 vec(ImVec2 point) {
    return {point.x, point.y};
}
[[nodiscard]] inline glm::vec2 pointer() {
    return vec(ImGui::GetMousePos());
}

/// A part of the screen.
struct Area {
    glm::vec2 corner{0};
    glm::vec2 end{0};

    [[nodiscard]] static Area of_item() {
        return {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    }
    /// From the cursor. A side of zero takes the room that there is.
    [[nodiscard]] static Area next(glm::vec2 size);
    [[nodiscard]] static Area around(glm::vec2 middle, float reach) {
        return {middle - reach, middle + reach};
    }

    [[nodiscard]] glm::vec2 size() const { return end - corner; }
    [[nodiscard]] glm::vec2 middle() const { return (corner + end) / 2.0F; }
    [[nodiscard]] Area inset(glm::vec2 by) const { return {corner + by, end - by}; }
    [[nodiscard]] bool holds(glm::vec2 point) const;
};

/// An invisible button there. Where two overlap, the first takes the pointer.
bool hot_area(const char* id, const Area& area, ImGuiButtonFlags flags = 0);

[[nodiscard]] ImU32 faded(ImU32 color, float opacity);
[[nodiscard]] float distance_to_line(glm::vec2 point, std::span<const glm::vec2> line);

/// Drawing in the current window. Widths and radii are in font heights.
namespace paint {

void fill(const Area& area, ImU32 color, float rounding = 0);
void outline(const Area& area, ImU32 color, float width = 0.06F);
void line(std::span<const glm::vec2> points, ImU32 color, float width = 0.06F);
void line(glm::vec2 from, glm::vec2 to, ImU32 color, float width = 0.06F);
void polygon(std::span<const glm::vec2> corners, ImU32 color);
void dot(glm::vec2 middle, float radius, ImU32 color);
void diamond(glm::vec2 middle, float radius, ImU32 color);
/// In the middle of the area's height, and cut off at its edges. `across` is 0 for its left and 1
/// for its right.
void text(const Area& area, std::string_view words, ImU32 color, float across = 0);

} // namespace paint
} // namespace mote::editor
