#pragma once

#include "effect/model/effect.hpp"

namespace mote {

/// Sets the keys that keep an effect of an older format `version` playing as it did.
/// docs/effect-file.md lists them.
void migrate(Effect& effect, int version);

} // namespace mote
