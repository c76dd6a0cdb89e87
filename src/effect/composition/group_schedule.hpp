#pragma once

#include "effect/analysis/schedules.hpp"
#include "effect/analysis/warnings.hpp"

namespace mote {

/// Gives a top-level emitter the schedule of its group. `inner` is the one that it follows in the
/// group, and `outer` the one that the group follows. Times in `inner` are already scaled.
void nest_schedule(Emitter& emitter, const Schedule& inner, double delay, const Schedule& outer);

/// Makes a top-level emitter follow the life of a parent particle, which lasts `duration`, as it
/// followed its effect's schedule. It warns of each value that cannot.
void follow_parent_life(Emitter& emitter, double duration, const NamedParameters& named,
                        std::vector<Warning>& warnings);

} // namespace mote
