#include "editor/preview/test_path.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <numbers>

namespace mote::editor {

glm::dmat4 TestPath::transform_at(double seconds) const {
    const double angle = 2 * std::numbers::pi * seconds / lap_seconds;
    const glm::dmat4 identity{1};
    switch (shape) {
    case Shape::Line: return glm::translate(identity, {radius * std::sin(angle), 0, 0});
    case Shape::Circle:
        return glm::translate(glm::rotate(identity, angle, {0, 1, 0}), {0, 0, radius});
    case Shape::Eight:
        return glm::translate(identity,
                              radius * glm::dvec3{std::sin(angle), 0, std::sin(2 * angle) / 2});
    case Shape::None: break;
    }
    return identity;
}

} // namespace mote::editor
