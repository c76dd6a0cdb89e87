#pragma once

#include "effect/model/effect.hpp"

namespace mote {

/// Returns whether two effects are certain to store the same particles at every step, and so differ
/// only in rendering.
[[nodiscard]] bool simulate_identically(const Effect& a, const Effect& b);

/// Returns whether an edit has changed a birth group or static particles, such as a cloth or a
/// tree. Live particles cannot take on such a change.
[[nodiscard]] bool needs_replay(const Effect& edited, const Effect& before);

} // namespace mote
