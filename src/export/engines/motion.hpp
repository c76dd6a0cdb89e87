#pragma once

#include "export/engines/portable.hpp"
#include "export/engines/portable_emitter_reader.hpp"

namespace mote {

/// Fills in a portable emitter's spawn distribution, forces, colliders and bounds. Returns the
/// fraction of their lifetime for which its particles live.
double read_motion(ExportJob& job, PortableEmitterReader& reader,
                   const EngineCapabilities& capabilities, PortableEmitter& portable);

} // namespace mote
