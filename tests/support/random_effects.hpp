#pragma once

#include "effect/effect.hpp"

namespace mote::test {

/// A small, valid effect of modules from the whole catalogue, with values of every kind from all
/// over their sliders.
[[nodiscard]] Effect random_effect(std::uint32_t seed);

} // namespace mote::test
