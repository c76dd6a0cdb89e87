#pragma once

#include "effect/model/effect.hpp"

namespace mote {

/// Returns the most particles that one instance can have alive at a quality level, with the points
/// of its trails. Budgets count this, so that they do not depend on when the GPU reports.
[[nodiscard]] std::uint64_t peak_particles(const Effect& effect, Quality quality);

} // namespace mote
