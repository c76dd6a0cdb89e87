#pragma once

#include "effect/effect.hpp"

namespace mote {

/// Whether two effects are sure to store the same particles at every step, and so differ only in
/// how those are shown.
[[nodiscard]] bool simulate_alike(const Effect& a, const Effect& b);

/// Whether an edit has changed something that is born whole or stays for ever, such as a cloth or a
/// tree, which its live particles cannot turn into.
[[nodiscard]] bool needs_replay(const Effect& edited, const Effect& before);

} // namespace mote
