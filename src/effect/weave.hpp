#pragma once

#include "effect/module.hpp"

#include <cstdint>
#include <optional>

namespace mote {

/// What one birth of a woven shape makes: points, joined by links, with triangles between them.
/// The shape's file says which, as shaders/lib/weave.glsl sets out.
struct Weave {
    std::uint32_t points = 0;
    std::uint32_t rounds = 0; ///< In one round, no two links move the same point.
    std::uint32_t faces = 0;  ///< The most triangles that one point draws.

    bool operator==(const Weave&) const = default;
};

/// Nothing for a shape that is not woven.
[[nodiscard]] std::optional<Weave> weave_of(const Module& shape);

/// How many particles one birth makes.
[[nodiscard]] inline std::uint32_t brood_of(const Module& shape) {
    return weave_of(shape).value_or(Weave{.points = 1}).points;
}

} // namespace mote
