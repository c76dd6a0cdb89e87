#pragma once

#include "effect/doubts.hpp"
#include "sim/census.hpp"

namespace mote {

/// What a user should be told of the limits that an emitter has run into.
[[nodiscard]] std::vector<Doubt> mishaps_of(const std::string& emitter,
                                            const Population& population);

} // namespace mote
