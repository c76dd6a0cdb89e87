#include "render/view.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace mote {

glm::dmat3 axes_of(const Camera& camera) {
    constexpr double tiny = 1e-9;
    const glm::dvec3 offset = camera.position - camera.target;
    const glm::dvec3 back =
        glm::length(offset) > tiny ? glm::normalize(offset) : glm::dvec3{0, 0, 1};
    const glm::dvec3 level = glm::cross({0, 1, 0}, back);
    const glm::dvec3 right =
        glm::length(level) > tiny ? glm::normalize(level) : glm::dvec3{1, 0, 0};
    return {right, glm::cross(back, right), back};
}

View::View(const Camera& camera, glm::ivec2 size) {
    constexpr double near = 0.01;
    constexpr double orthographic_depth = 1e6;
    const double aspect = static_cast<double>(size.x) / size.y;
    const double half = camera.height.value_or(0) / 2;
    const glm::dmat4 projection =
        camera.height
            ? glm::ortho(-half * aspect, half * aspect, -half, half, 0.0, orthographic_depth)
            : glm::infinitePerspective(glm::radians(camera.fov), aspect, near);
    const glm::dmat4 combined =
        projection * glm::translate(glm::dmat4{glm::transpose(axes_of(camera))}, -camera.position);

    world_to_clip = combined;
    camera_to_world = glm::mat3{axes_of(camera)};
    camera_to_world[3] = {camera.position, 1};
    pixels_per_metre = static_cast<float>(projection[1][1] * size.y / 2);
    subject_distance = static_cast<float>(glm::distance(camera.position, camera.target));
}

} // namespace mote
