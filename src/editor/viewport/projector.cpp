#include "editor/viewport/projector.hpp"

#include "render/view.hpp"

#include <glm/matrix.hpp>

namespace mote::editor {
namespace {

constexpr double near_plane = 0.02;

} // namespace

Projector::Projector(const Camera& camera, const glm::dmat4& transform, const Rect& area)
    : centre_(area.centre()), orthographic_(camera.height.has_value()) {
    const View view{camera, area.size()};
    to_camera_ = glm::inverse(glm::dmat4{view.camera_to_world}) * transform;
    from_camera_ = glm::inverse(to_camera_);
    pixels_per_metre_ = view.pixels_per_metre;
}

glm::vec2 Projector::pixel_of(const glm::dvec3& in_view_space) const {
    constexpr double max_offset = 1e6;
    const glm::dvec2 offset = glm::dvec2{in_view_space.x, -in_view_space.y} * pixels_per_metre_ /
                              (orthographic_ ? 1 : -in_view_space.z);
    return centre_ + offset * std::min(max_offset / glm::length(offset), 1.0);
}

std::optional<glm::vec2> Projector::point(const glm::dvec3& position) const {
    return orthographic_ || -in_view_space(position).z >= near_plane
               ? std::optional{pixel_of(in_view_space(position))}
               : std::nullopt;
}

std::vector<std::vector<glm::vec2>> Projector::line(std::span<const glm::dvec3> positions) const {
    std::vector<std::vector<glm::vec2>> pieces(1);
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const std::optional<glm::vec2> here = point(positions[i]);
        if (i > 0 && here.has_value() != point(positions[i - 1]).has_value()) {
            const glm::dvec3 from = in_view_space(positions[i - 1]);
            const glm::dvec3 to = in_view_space(positions[i]);
            if (here) {
                pieces.emplace_back();
            }
            pieces.back().push_back(
                pixel_of(glm::mix(from, to, (near_plane + from.z) / (from.z - to.z))));
        }
        if (here) {
            pieces.back().push_back(*here);
        }
    }
    return pieces;
}

double Projector::metres_per_pixel(const glm::dvec3& position) const {
    return (orthographic_ ? 1 : std::max(-in_view_space(position).z, near_plane)) /
           pixels_per_metre_;
}

glm::dvec3 Projector::toward_camera(const glm::dvec3& position) const {
    return glm::normalize(orthographic_ || !point(position)
                              ? glm::dvec3{from_camera_[2]}
                              : glm::dvec3{from_camera_[3]} - position);
}

glm::dvec3 Projector::on_plane(glm::vec2 point, const glm::dvec3& origin,
                               const glm::dvec3& normal) const {
    const glm::dvec2 lateral =
        (glm::dvec2{point} - centre_) * glm::dvec2{1, -1} / pixels_per_metre_;
    const glm::dvec3 start =
        from_camera_ * glm::dvec4{orthographic_ ? lateral : glm::dvec2{0}, 0, 1};
    const glm::dvec3 direction =
        from_camera_ * glm::dvec4{orthographic_ ? glm::dvec2{0} : lateral, -1, 0};
    // Past the horizon, the result stays far away on the same side instead of flipping.
    const double gap = glm::dot(origin - start, normal);
    const double closing = glm::dot(direction, normal);
    constexpr double grazing = 0.02;
    return start +
           direction * (orthographic_ && std::abs(closing) > grazing
                            ? gap / closing
                            : std::abs(gap) / std::max(gap < 0 ? -closing : closing, grazing));
}

double Projector::along_axis(glm::vec2 point, const glm::dvec3& origin,
                             const glm::dvec3& axis) const {
    const glm::dvec3 back = toward_camera(origin);
    const glm::dvec3 facing = back - axis * glm::dot(back, axis);
    return glm::length(facing) < 1e-3
               ? 0
               : glm::dot(on_plane(point, origin, glm::normalize(facing)) - origin, axis);
}

} // namespace mote::editor
