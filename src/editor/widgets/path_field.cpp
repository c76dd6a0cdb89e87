#include "editor/widgets/path_field.hpp"

#include "editor/widgets/basics.hpp"
#include "editor/widgets/numbers.hpp"
#include "effect/model/limits.hpp"

#include <glm/common.hpp>

#include <optional>

namespace mote::editor {

void path_field(Path& path, float width) {
    const Parameter point{.type = ValueType::Vector3,
                          .range = {-limits::distance, limits::distance},
                          .slider = {-10, 10}};
    std::vector<glm::dvec3>& points = path.points;
    std::optional<std::size_t> added;
    std::optional<std::size_t> removed;
    ImGui::BeginGroup();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Scope scope{static_cast<int>(i)};
        glm::dvec4 numbers{points[i], 0};
        numbers_field(numbers, point, NumberRules::of(point), width - 2 * ImGui::GetFrameHeight());
        points[i] = numbers;
        ImGui::SameLine(0, 0);
        ImGui::BeginDisabled(points.size() == limits::path_points);
        added = icon_button(icon::add, "Add a point after this one") ? i : added;
        ImGui::EndDisabled();
        ImGui::SameLine(0, 0);
        ImGui::BeginDisabled(points.size() == 2);
        removed = icon_button(icon::close, "Remove this point") ? i : removed;
        ImGui::EndDisabled();
    }
    ImGui::EndGroup();

    if (added) {
        const glm::dvec3& at = points[*added];
        const glm::dvec3 next = *added + 1 < points.size() ? (at + points[*added + 1]) / 2.0
                                                           : 2.0 * at - points[*added - 1];
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(*added) + 1,
                      glm::clamp(next, point.range.min, point.range.max));
    } else if (removed) {
        points.erase(points.begin() + static_cast<std::ptrdiff_t>(*removed));
    }
}

} // namespace mote::editor
