#include "editor/viewport/orbit.hpp"

#include "effect/model/limits.hpp"
#include "render/view.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numbers>

namespace mote::editor {
namespace {

constexpr Range camera_distances{0.05, limits::distance / 10};

double distance_of(const Camera& camera) {
    return camera_distances.clamp(glm::distance(camera.position, camera.target));
}

} // namespace

void orbit(Camera& camera, glm::dvec2 drag) {
    constexpr double max_pitch = 0.499 * std::numbers::pi;
    const glm::dvec3 back = axes_of(camera)[2];
    const double yaw = std::atan2(back.x, back.z) - drag.x * std::numbers::pi;
    const double pitch =
        std::clamp(std::asin(std::clamp(back.y, -1.0, 1.0)) + drag.y * std::numbers::pi, -max_pitch,
                   max_pitch);
    const glm::dvec3 offset{std::sin(yaw) * std::cos(pitch), std::sin(pitch),
                            std::cos(yaw) * std::cos(pitch)};
    camera.position = camera.target + offset * distance_of(camera);
}

void pan(Camera& camera, glm::dvec2 drag) {

    const glm::dvec3 shift =
        axes_of(camera) * glm::dvec3{-drag.x, drag.y, 0} * visible_height(camera);
    camera.position += shift;
    camera.target += shift;
}

void zoom(Camera& camera, double notches) {
    const double factor = std::pow(0.88, notches);
    if (camera.height) {
        camera.height = camera_distances.clamp(*camera.height * factor);
    } else {
        camera.position = camera.target +
                          axes_of(camera)[2] * camera_distances.clamp(distance_of(camera) * factor);
    }
}

double visible_height(const Camera& camera) {
    return camera.height.value_or(2 * distance_of(camera) * std::tan(glm::radians(camera.fov) / 2));
}

void look_from(Camera& camera, const glm::dvec3& side) {
    camera.position = camera.target + side * distance_of(camera);
}

void set_orthographic(Camera& camera, bool orthographic) {
    const double height = visible_height(camera);
    camera.height.reset();
    camera.position =
        camera.target + axes_of(camera)[2] * camera_distances.clamp(distance_of(camera) * height /
                                                                    visible_height(camera));
    if (orthographic) {
        camera.height = height;
    }
}

void frame(Camera& camera, const Box& box, double aspect) {
    const glm::dmat3 axes = axes_of(camera);
    const glm::dvec3 half = box.size() / 2.0F;
    const auto extent = [&](int axis) { return glm::dot(glm::abs(axes[axis]), half); };
    const double half_height = 1.15 * std::max({extent(1), extent(0) / aspect, 0.5});
    camera.target = box.centre();
    camera.position =
        camera.target +
        axes[2] * camera_distances.clamp(half_height / std::tan(glm::radians(camera.fov) / 2) +
                                         extent(2));
    if (camera.height) {
        camera.height = camera_distances.clamp(2 * half_height);
    }
}

Camera rounded_for_saving(Camera camera) {
    const auto tidy = [](auto metres) {
        return glm::clamp(glm::round(metres * 1000.0) / 1000.0, -limits::distance,
                          limits::distance);
    };
    camera.position = tidy(camera.position);
    camera.target = tidy(camera.target);
    if (camera.height) {
        camera.height = tidy(*camera.height);
    }
    return camera;
}

} // namespace mote::editor
