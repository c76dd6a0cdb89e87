#pragma once

#include "effect/analysis/warnings.hpp"
#include "sim/readback/count_readback.hpp"

namespace mote {

/// Returns a warning for each limit that an emitter has hit.
[[nodiscard]] std::vector<Warning> limit_warnings(const std::string& emitter,
                                                  const ParticleCounts& counts);

} // namespace mote
