#pragma once

#include "editor/widgets/painter.hpp"
#include "effect/effect.hpp"

#include <glm/mat4x4.hpp>

namespace mote::editor {

/// Between the effect's space and the part of the screen that shows it.
class Projector {
public:
    /// `transform` is from the effect's space to the world's.
    Projector(const Camera& camera, const glm::dmat4& transform, const Area& area);

    /// None if it is behind the camera.
    [[nodiscard]] std::optional<glm::vec2> point(const glm::dvec3& place) const;
    /// The pieces that are in front of the camera.
    [[nodiscard]] std::vector<std::vector<glm::vec2>>
    line(std::span<const glm::dvec3> places) const;

    [[nodiscard]] double metres_a_pixel(const glm::dvec3& place) const;
    [[nodiscard]] glm::dvec3 toward_camera(const glm::dvec3& place) const;

    /// Where the line of sight through a point meets a plane.
    [[nodiscard]] glm::dvec3 on_plane(glm::vec2 point, const glm::dvec3& origin,
                                      const glm::dvec3& normal) const;
    /// How far along an axis from `origin` the line of sight comes nearest to it.
    [[nodiscard]] double along_axis(glm::vec2 point, const glm::dvec3& origin,
                                    const glm::dvec3& axis) const;

private:
    [[nodiscard]] glm::dvec3 seen(const glm::dvec3& place) const {
        return to_camera_ * glm::dvec4{place, 1};
    }
    [[nodiscard]] glm::vec2 pixel_of(const glm::dvec3& seen) const;

    glm::dmat4 to_camera_;
    glm::dmat4 from_camera_;
    glm::dvec2 middle_;
    bool flat_;
    double pixels_a_metre_; ///< A metre from the camera.
};

} // namespace mote::editor
