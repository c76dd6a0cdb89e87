#pragma once

#include "sim/simulation.hpp"

#include <iosfwd>

namespace mote {

/// Writes a header and then one row for each live particle, emitter by emitter in birth order.
/// Each float is written in the fewest digits that read back as the same float.
void write_particle_csv(const Simulation& simulation, InstanceId instance, std::ostream& out);

} // namespace mote
