#pragma once

#include "effect/effect.hpp"
#include "render/survey.hpp"

#include <glm/vec2.hpp>

namespace mote::editor {

// Moves of the editor's camera. `drag` is in heights of the viewport, with y downward.

void orbit(Camera& camera, glm::dvec2 drag);
/// The target follows the pointer.
void pan(Camera& camera, glm::dvec2 drag);
/// Positive notches move closer.
void zoom(Camera& camera, double notches);

/// Looks at its target from that side.
void look_from(Camera& camera, const glm::dvec3& side);
/// Keeps the target the size that it is.
void set_orthographic(Camera& camera, bool orthographic);
/// Fits the box into a picture that is `aspect` times as wide as it is high.
void frame(Camera& camera, const Box& box, double aspect);
/// How many metres the picture's height covers at the target.
[[nodiscard]] double visible_height(const Camera& camera);

/// To the millimetre and within the file's limits, fit to be saved.
[[nodiscard]] Camera tidied(Camera camera);

} // namespace mote::editor
