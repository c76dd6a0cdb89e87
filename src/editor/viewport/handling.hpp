#pragma once

#include "editor/viewport/sketch.hpp"

namespace mote::editor {

// What dragging a handle does to an effect. Each keeps values within their ranges and tidy, and
// rounds to a multiple of `snap` unless that is zero.

/// Whether there is such a field, and no expression or curve decides it.
[[nodiscard]] bool can_handle(const Effect& effect, const Address& field);

void move(Effect& effect, const Hold& hold, const glm::dvec3& by, double snap);
void rotate(Effect& effect, const Hold& hold, const glm::dvec3& axis, double degrees, double snap);
/// Along one of its own axes, or all.
void scale(Effect& effect, const Hold& hold, std::optional<int> axis, double factor, double snap);
void slide(Effect& effect, const Grip& grip, const glm::dvec3& by, double snap);

/// What moves a grip that is a point.
[[nodiscard]] Hold hold_of(const Grip& grip);

} // namespace mote::editor
