#pragma once

#include "core/result.hpp"
#include "effect/effect.hpp"

namespace mote {

/// What is valid in an effect, but can hardly be meant.
[[nodiscard]] Diagnostics doubts_about(const Effect& effect);

} // namespace mote
