#pragma once

#include "effect/effect.hpp"

#include <glm/mat4x4.hpp>

namespace mote {

/// A camera, looking through a picture of some size.
struct View {
    glm::mat4 world_to_clip{1};
    glm::mat4 camera_to_world{1};
    float pixels_per_metre = 1; ///< Where clip-space w is 1.
    float subject_distance = 1; ///< From the camera to its target.
    glm::vec2 centre{0};        ///< The pixel that the camera faces.

    View(const Camera& camera, glm::ivec2 size);
    /// Of a host's projection, which looks along -Z, only x, y and w count: Mote keeps its own
    /// depths.
    View(const glm::dmat4& world_to_camera, glm::dmat4 projection, glm::ivec2 size);
};

/// The camera's right, up and backward directions. Any camera has them, even one that looks
/// straight down or stands on its target.
[[nodiscard]] glm::dmat3 axes_of(const Camera& camera);

} // namespace mote
