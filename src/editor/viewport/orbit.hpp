#pragma once

#include "effect/model/effect.hpp"
#include "render/readback/bounds_query.hpp"

#include <glm/vec2.hpp>

namespace mote::editor {

// Controls for the editor's camera. `drag` is in viewport heights, with y pointing down.

void orbit(Camera& camera, glm::dvec2 drag);
/// Pans so that the target follows the mouse.
void pan(Camera& camera, glm::dvec2 drag);
/// Positive notches move closer.
void zoom(Camera& camera, double notches);

/// Moves the camera to look at its target from that side.
void look_from(Camera& camera, const glm::dvec3& side);
/// Switches the projection without changing the target's apparent size.
void set_orthographic(Camera& camera, bool orthographic);
/// Fits the box into an image whose width is `aspect` times its height.
void frame(Camera& camera, const Box& box, double aspect);
/// Returns how many metres the image's height covers at the target.
[[nodiscard]] double visible_height(const Camera& camera);

/// Returns the camera rounded to the millimetre and clamped to the file's limits, ready to be
/// saved.
[[nodiscard]] Camera rounded_for_saving(Camera camera);

} // namespace mote::editor
