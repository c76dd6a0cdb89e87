#include "render/view.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace mote {
namespace {

glm::dmat4 projection_of(const Camera& camera, glm::ivec2 size) {
    const double aspect = static_cast<double>(size.x) / size.y;
    const double half = camera.height.value_or(0) / 2;
    return camera.height ? glm::ortho(-half * aspect, half * aspect, -half, half)
                         : glm::infinitePerspective(glm::radians(camera.fov), aspect, 1.0);
}

} // namespace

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

View::View(const Camera& camera, glm::ivec2 size)
    : View(glm::translate(glm::dmat4{glm::transpose(axes_of(camera))}, -camera.position),
           projection_of(camera, size), size) {
    subject_distance = static_cast<float>(glm::distance(camera.position, camera.target));
}

View::View(const glm::dmat4& world_to_camera, glm::dmat4 projection, glm::ivec2 size) {
    constexpr double near = 0.01;
    constexpr double orthographic_depth = 1e6;
    const bool flat = projection[2].w == 0;
    projection /= flat ? projection[3].w : -projection[2].w;
    projection[0].z = projection[1].z = 0;
    projection[2].z = flat ? -2 / orthographic_depth : -1;
    projection[3].z = flat ? -1 : -2 * near;

    world_to_clip = projection * world_to_camera;
    camera_to_world = glm::inverse(world_to_camera);
    pixels_per_metre = static_cast<float>(projection[1].y * size.y / 2);
    centre = (1.0 + glm::dvec2{flat ? projection[3] : -projection[2]}) * glm::dvec2{size} / 2.0;
}

} // namespace mote
