#pragma once

#include "export/engines/portable.hpp"
#include "export/engines/reading.hpp"

namespace mote {

/// Fills in a spray's launch, forces, colliders and bounds. Gives the share of their lifetime for
/// which its particles live.
double read_motion(Job& job, Reading& reading, const Abilities& abilities, Spray& spray);

} // namespace mote
