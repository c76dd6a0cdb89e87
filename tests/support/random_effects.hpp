#pragma once

#include "effect/model/effect.hpp"

namespace mote::test {

/// Returns a small, valid effect of modules from the whole catalogue, with values of every kind
/// from across their slider ranges.
[[nodiscard]] Effect random_effect(std::uint32_t seed);

} // namespace mote::test
