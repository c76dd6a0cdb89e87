#include "editor/widgets/painter.hpp"

#include "editor/shell/fonts.hpp"
#include "editor/widgets/basics.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace mote::editor {

Area Area::next(glm::vec2 size) {
    const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
    const ImVec2 room = ImGui::GetContentRegionAvail();
    return {corner,
            corner + glm::max(glm::vec2{size.x > 0 ? size.x : room.x, size.y > 0 ? size.y : room.y},
                              1.0F)};
}

bool Area::holds(glm::vec2 point) const {
    return glm::clamp(point, corner, glm::max(corner, end)) == point;
}

bool hot_area(const char* id, const Area& area, ImGuiButtonFlags flags) {
    ImGui::SetCursorScreenPos(im(area.corner));
    const bool clicked = ImGui::InvisibleButton(id, im(glm::max(area.size(), 1.0F)), flags);
    landmarks::mark(id);
    return clicked;
}

ImU32 faded(ImU32 color, float opacity) {
    ImVec4 parts = ImGui::ColorConvertU32ToFloat4(color);
    parts.w *= opacity;
    return ImGui::ColorConvertFloat4ToU32(parts);
}

float distance_to_line(glm::vec2 point, std::span<const glm::vec2> line) {
    float least = std::numeric_limits<float>::infinity();
    for (std::size_t i = 0; i < line.size(); ++i) {
        const glm::vec2 way = line[std::min(i + 1, line.size() - 1)] - line[i];
        const float along = std::clamp(
            glm::dot(point - line[i], way) / std::max(glm::dot(way, way), 1e-6F), 0.0F, 1.0F);
        least = std::min(least, glm::distance(point, line[i] + way * along));
    }
    return least;
}

namespace paint {

void fill(const Area& area, ImU32 color, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(area.corner), im(area.end), color, em(rounding));
}

void outline(const Area& area, ImU32 color, float width) {
    line(std::array{area.corner, glm::vec2{area.end.x, area.corner.y}, area.end,
                    glm::vec2{area.corner.x, area.end.y}, area.corner},
         color, width);
}

void line(std::span<const glm::vec2> points, ImU32 color, float width) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (const glm::vec2& point : points) {
        draw.PathLineTo(im(point));
    }
    stroke_path(draw, color, std::max(em(width), 1.0F));
}

void line(glm::vec2 from, glm::vec2 to, ImU32 color, float width) {
    line(std::array{from, to}, color, width);
}

void polygon(std::span<const glm::vec2> corners, ImU32 color) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (const glm::vec2& corner : corners) {
        draw.PathLineTo(im(corner));
    }
    draw.PathFillConvex(color);
}

void dot(glm::vec2 middle, float radius, ImU32 color) {
    ImGui::GetWindowDrawList()->AddCircleFilled(im(middle), em(radius), color);
}

void diamond(glm::vec2 middle, float radius, ImU32 color) {
    const glm::vec2 right{em(radius), 0};
    const glm::vec2 down{0, em(radius)};
    polygon(std::array{middle - down, middle + right, middle + down, middle - right}, color);
}

void text(const Area& area, std::string_view words, ImU32 color, float across) {
    fonts::want(words);
    const char* end = words.data() + words.size();
    const glm::vec2 spare = area.size() - vec(ImGui::CalcTextSize(words.data(), end));
    const ImVec4 clip{area.corner.x, area.corner.y - em(0.2F), area.end.x, area.end.y + em(0.2F)};
    ImGui::GetWindowDrawList()->AddText(
        nullptr, 0,
        im(glm::floor(area.corner + glm::vec2{std::max(spare.x, 0.0F) * across, spare.y / 2})),
        color, words.data(), end, 0, &clip);
}

} // namespace paint
} // namespace mote::editor
