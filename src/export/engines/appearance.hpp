#pragma once

#include "export/engines/portable.hpp"
#include "export/engines/portable_emitter_reader.hpp"

namespace mote {

/// Fills in a portable emitter's sprite, colour, scale and spin. Its particles live for
/// `life_fraction` of the time over which the emitter's curves run.
void read_appearance(ExportJob& job, PortableEmitterReader& reader,
                     const EngineCapabilities& capabilities, double life_fraction,
                     PortableEmitter& portable);

/// Returns a sprite that plays the premultiplied `frames`.
[[nodiscard]] Sprite sprite_of(Frames frames);

} // namespace mote
