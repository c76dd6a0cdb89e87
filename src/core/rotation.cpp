#include "core/rotation.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace mote {

glm::dmat3 rotation_matrix(const glm::dvec3& rotation) {
    glm::dmat4 matrix{1};
    for (int axis = 2; axis >= 0; --axis) {
        matrix = glm::rotate(matrix, glm::radians(rotation[axis]), glm::dmat3{1}[axis]);
    }
    return matrix;
}

// glm::eulerAngles loses the other angles at a quarter turn about Y.
glm::dvec3 euler_angles_of(const glm::dmat3& orientation) {
    const double horizontal = std::hypot(orientation[0].x, orientation[0].y);
    const double y = std::atan2(-orientation[0].z, horizontal);
    return glm::degrees(horizontal > 1e-9
                            ? glm::dvec3{std::atan2(orientation[1].z, orientation[2].z), y,
                                         std::atan2(orientation[0].y, orientation[0].x)}
                            : glm::dvec3{std::atan2(-orientation[2].y, orientation[1].y), y, 0});
}

glm::dmat3 rotation_toward(const glm::dvec3& direction) {
    const glm::dvec3 up =
        glm::length(direction) > 0 ? glm::normalize(direction) : glm::dvec3{0, 1, 0};
    const glm::dvec3 x = glm::normalize(
        glm::cross(up, std::abs(up.z) < 0.9 ? glm::dvec3{0, 0, 1} : glm::dvec3{1, 0, 0}));
    return {x, up, glm::cross(x, up)};
}

} // namespace mote
