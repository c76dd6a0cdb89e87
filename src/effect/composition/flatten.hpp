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

/// Returns an error if rewriting has taken one of an emitter's expressions past the limits.
[[nodiscard]] std::optional<Warning> find_overlong_expression(const Emitter& emitter,
                                                              const NamedParameters& named);

/// Returns whether flattening would change nothing.
[[nodiscard]] bool is_flat(const Effect& effect);

} // namespace mote
