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

glm::dmat3 rotation_toward(const glm::dvec3& direction) {
    const glm::dvec3 up =
        glm::length(direction) > 0 ? glm::normalize(direction) : glm::dvec3{0, 1, 0};
    const glm::dvec3 x = glm::normalize(
        glm::cross(up, std::abs(up.z) < 0.9 ? glm::dvec3{0, 0, 1} : glm::dvec3{1, 0, 0}));
    return {x, up, glm::cross(x, up)};
}

} // namespace mote
