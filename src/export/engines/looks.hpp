#pragma once

#include "export/engines/portable.hpp"
#include "export/engines/reading.hpp"

namespace mote {

/// Fills in a spray's sprite, colour, scale and spin. Its particles live for `life_share` of the
/// time over which the emitter's curves run.
void read_looks(Job& job, Reading& reading, const Abilities& abilities, double life_share,
                Spray& spray);

/// A sprite that plays premultiplied `frames`.
[[nodiscard]] Sprite sprite_of(Frames frames);

} // namespace mote
