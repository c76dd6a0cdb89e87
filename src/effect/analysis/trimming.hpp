#pragma once

#include "effect/model/effect.hpp"

#include <optional>

namespace mote {

[[nodiscard]] bool asks_for_trimming(const Module& renderer);

/// Returns what keeps a renderer that asks for trimming from being trimmed, if anything does.
[[nodiscard]] std::optional<std::string> trimming_obstacle(const Module& renderer,
                                                           const Emitter& emitter);

/// Even then, a texture that is block-compressed or belongs to the game is drawn on whole quads.
[[nodiscard]] inline bool is_trimmed(const Module& renderer, const Emitter& emitter) {
    return asks_for_trimming(renderer) && !trimming_obstacle(renderer, emitter);
}

} // namespace mote
