#pragma once

#include "editor/widgets/painter.hpp"
#include "effect/model/effect.hpp"

#include <glm/mat4x4.hpp>

namespace mote::editor {

/// Converts between effect space and the screen rectangle that shows the effect.
class Projector {
public:
    /// `transform` is from the effect's space to the world's.
    Projector(const Camera& camera, const glm::dmat4& transform, const Rect& area);

    /// Returns nothing if the position is behind the camera.
    [[nodiscard]] std::optional<glm::vec2> point(const glm::dvec3& position) const;
    /// Returns the parts of a polyline that are in front of the camera.
    [[nodiscard]] std::vector<std::vector<glm::vec2>>
    line(std::span<const glm::dvec3> positions) const;

    [[nodiscard]] double metres_per_pixel(const glm::dvec3& position) const;
    [[nodiscard]] glm::dvec3 toward_camera(const glm::dvec3& position) const;

    /// Returns where the view ray through a screen point meets a plane.
    [[nodiscard]] glm::dvec3 on_plane(glm::vec2 point, const glm::dvec3& origin,
                                      const glm::dvec3& normal) const;
    /// Returns how far along an axis from `origin` the view ray comes nearest to that axis.
    [[nodiscard]] double along_axis(glm::vec2 point, const glm::dvec3& origin,
                                    const glm::dvec3& axis) const;

private:
    [[nodiscard]] glm::dvec3 in_view_space(const glm::dvec3& position) const {
        return to_camera_ * glm::dvec4{position, 1};
    }
    [[nodiscard]] glm::vec2 pixel_of(const glm::dvec3& in_view_space) const;

    glm::dmat4 to_camera_;
    glm::dmat4 from_camera_;
    glm::dvec2 centre_;
    bool orthographic_;
    double pixels_per_metre_; ///< At a distance of one metre.
};

} // namespace mote::editor
