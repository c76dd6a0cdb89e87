#pragma once

#include "effect/effect.hpp"

namespace mote {

/// The effect as it is run: each trail has become a child emitter that drops a still point at every
/// step, and draws a strip through them. So a trail keeps to its own particle's path, outlasts it,
/// and repeats exactly, with no machinery of its own.
[[nodiscard]] Effect with_trails_as_children(Effect effect);

/// Whether an emitter of such an effect stands for a trail.
[[nodiscard]] bool is_trail(const Emitter& emitter);

/// The effect's modules that act on an emitter. None moves a trail.
[[nodiscard]] inline std::span<const Module> shared_with(const Emitter& emitter,
                                                         const Effect& effect) {
    return is_trail(emitter) ? std::span<const Module>{} : effect.modules;
}

} // namespace mote
