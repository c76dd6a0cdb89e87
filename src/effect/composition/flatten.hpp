#pragma once

#include "effect/analysis/warnings.hpp"

namespace mote {

/// An effect as it plays: with no groups, no links and nothing that is switched off. Emitters and
/// modules keep their ids.
struct Flattened {
    Effect effect;
    std::vector<Warning> errors; ///< What keeps a part of the effect from playing.
    std::vector<Warning> warnings;
};

/// Applies each group to its emitters. Links must have been expanded, or they count as empty.
[[nodiscard]] Flattened flatten(Effect effect);

/// Returns whether flattening would change nothing.
[[nodiscard]] bool is_flat(const Effect& effect);

/// Adds the module files and sounds that a link's emitters bring, as flattening does.
void adopt_from_source(Effect& effect, const Emitter& link);

} // namespace mote
