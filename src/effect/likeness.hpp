#pragma once

#include "effect/effect.hpp"

namespace mote {

/// Whether two effects are sure to store the same particles at every step, and so differ only in
/// how those are shown.
[[nodiscard]] bool simulate_alike(const Effect& a, const Effect& b);

} // namespace mote
