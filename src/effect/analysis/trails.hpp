#pragma once

#include "effect/model/effect.hpp"

namespace mote {

/// Returns the effect as it is simulated. Each trail becomes a child emitter that spawns a
/// stationary point at every step, and draws a strip through those points. A trail therefore
/// follows its particle's path, outlives the particle and is deterministic, with no special code.
[[nodiscard]] Effect with_trails_as_children(Effect effect);

/// Returns whether an emitter was made by `with_trails_as_children`.
[[nodiscard]] bool is_trail(const Emitter& emitter);

/// Returns the effect-level modules that act on an emitter. None acts on a trail.
[[nodiscard]] inline std::span<const Module> effect_modules_for(const Emitter& emitter,
                                                                const Effect& effect) {
    return is_trail(emitter) ? std::span<const Module>{} : effect.modules;
}

} // namespace mote
