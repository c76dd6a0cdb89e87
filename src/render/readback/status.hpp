#pragma once

#include "render/readback/ordered_bits.hpp"

namespace mote {

/// Mirrors shaders/lib/effect/status.glsl.
struct StatusWords {
    OrderedBox bounds;
    std::uint32_t fastest;
    std::uint32_t alive;
    std::uint32_t dropped;
    std::uint32_t pending;
    std::uint32_t state;
};

} // namespace mote
