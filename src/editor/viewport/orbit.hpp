#pragma once

#include "effect/effect.hpp"

#include <glm/vec2.hpp>

namespace mote::editor {

// Moves of the editor's camera. `drag` is in heights of the viewport, with y downward.

void orbit(Camera& camera, glm::dvec2 drag);
/// The target follows the pointer.
void pan(Camera& camera, glm::dvec2 drag);
/// Positive notches move closer.
void zoom(Camera& camera, double notches);

/// To the millimetre and within the file's limits, fit to be saved.
[[nodiscard]] Camera tidied(Camera camera);

} // namespace mote::editor
