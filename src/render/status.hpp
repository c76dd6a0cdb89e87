#pragma once

#include "render/ordered_bits.hpp"

namespace mote {

/// Mirrors shaders/lib/draw/status.glsl.
struct StatusWords {
    OrderedBox reach;
    std::uint32_t fastest;
    std::uint32_t alive;
    std::uint32_t dropped;
    std::uint32_t waiting;
};

} // namespace mote
