#pragma once

#include "core/fracturing.hpp"
#include "effect/effect.hpp"

#include <cstdint>
#include <optional>

// Shapes of which one birth makes many particles: weaves, trees and fractured meshes.
namespace mote {

/// Points, joined by links, with triangles between them. The shape's file says which, as
/// shaders/lib/weave.glsl sets out.
struct Weave {
    std::uint32_t points = 0;
    std::uint32_t rounds = 0; ///< In one round, no two links move the same point.
    std::uint32_t faces = 0;  ///< The most triangles that one point draws.
};

// Each gives nothing for a shape of another kind.
[[nodiscard]] std::optional<Weave> weave_of(const Module& shape);
[[nodiscard]] std::optional<Fracturing> fracturing_of(const Module& shape);

/// How many particles one birth makes. A tree's can be far more than would fit anywhere.
[[nodiscard]] std::uint64_t brood_of(const Module& shape);

[[nodiscard]] inline bool draws_strands(const Emitter& emitter) {
    return first_of(emitter.renderers, "strand") != nullptr;
}

/// Whether its particles stay where they are born, for ever.
[[nodiscard]] inline bool is_rooted(const Emitter& emitter) {
    return draws_strands(emitter) || emitter.shape.is("tree");
}

/// Whether the constraint stage can move its particles.
[[nodiscard]] inline bool can_be_solved(const Emitter& emitter) {
    return !is_rooted(emitter) && !emitter.shape.is("fracture");
}

} // namespace mote
