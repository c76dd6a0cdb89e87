#include "editor/viewport/projector.hpp"

#include "render/view.hpp"

#include <glm/matrix.hpp>

namespace mote::editor {
namespace {

constexpr double nearest_seen = 0.02;

} // namespace

Projector::Projector(const Camera& camera, const glm::dmat4& transform, const Area& area)
    : middle_(area.middle()), flat_(camera.height.has_value()) {
    const View view{camera, area.size()};
    to_camera_ = glm::inverse(glm::dmat4{view.camera_to_world}) * transform;
    from_camera_ = glm::inverse(to_camera_);
    pixels_a_metre_ = view.pixels_per_metre;
}

glm::vec2 Projector::pixel_of(const glm::dvec3& seen) const {
    constexpr double far_off = 1e6;
    const glm::dvec2 offset = glm::dvec2{seen.x, -seen.y} * pixels_a_metre_ / (flat_ ? 1 : -seen.z);
    return middle_ + offset * std::min(far_off / glm::length(offset), 1.0);
}

std::optional<glm::vec2> Projector::point(const glm::dvec3& place) const {
    return flat_ || -seen(place).z >= nearest_seen ? std::optional{pixel_of(seen(place))}
                                                   : std::nullopt;
}

std::vector<std::vector<glm::vec2>> Projector::line(std::span<const glm::dvec3> places) const {
    std::vector<std::vector<glm::vec2>> pieces(1);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::optional<glm::vec2> here = point(places[i]);
        if (i > 0 && here.has_value() != point(places[i - 1]).has_value()) {
            const glm::dvec3 from = seen(places[i - 1]);
            const glm::dvec3 to = seen(places[i]);
            if (here) {
                pieces.emplace_back();
            }
            pieces.back().push_back(
                pixel_of(glm::mix(from, to, (nearest_seen + from.z) / (from.z - to.z))));
        }
        if (here) {
            pieces.back().push_back(*here);
        }
    }
    return pieces;
}

double Projector::metres_a_pixel(const glm::dvec3& place) const {
    return (flat_ ? 1 : std::max(-seen(place).z, nearest_seen)) / pixels_a_metre_;
}

glm::dvec3 Projector::toward_camera(const glm::dvec3& place) const {
    return glm::normalize(flat_ || !point(place) ? glm::dvec3{from_camera_[2]}
                                                 : glm::dvec3{from_camera_[3]} - place);
}

glm::dvec3 Projector::on_plane(glm::vec2 point, const glm::dvec3& origin,
                               const glm::dvec3& normal) const {
    const glm::dvec2 aside = (glm::dvec2{point} - middle_) * glm::dvec2{1, -1} / pixels_a_metre_;
    const glm::dvec3 start = from_camera_ * glm::dvec4{flat_ ? aside : glm::dvec2{0}, 0, 1};
    const glm::dvec3 way = from_camera_ * glm::dvec4{flat_ ? glm::dvec2{0} : aside, -1, 0};
    // Past the horizon it stays far off on the side that it was.
    const double gap = glm::dot(origin - start, normal);
    const double closing = glm::dot(way, normal);
    constexpr double grazing = 0.02;
    return start + way * (flat_ && std::abs(closing) > grazing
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
