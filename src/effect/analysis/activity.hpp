#pragma once

#include "effect/analysis/schedules.hpp"

#include <map>

namespace mote {

/// When an emitter can be active in the first run of the schedule, in seconds. It is derived from
/// the file alone.
struct Activity {
    /// When the emitter's schedule starts. For a child, that is on its first parent.
    double origin = 0;
    Range births;
    Range lifetime;
    double gas_fade = 0; ///< How long the gas that its particles feed may outlast them.

    [[nodiscard]] double end() const { return births.max + lifetime.max + gas_fade; }
};

using Activities = std::map<std::string, Activity>; ///< By the emitter's id.

/// Takes every schedule to begin at 0, and ignores the preview track, as a game does.
[[nodiscard]] Activities activity_of(const Effect& effect);
/// Places each emitter where it first plays in the preview.
[[nodiscard]] Activities preview_activity(const Effect& effect, const StateVisits& visits);

/// Extends `predict_states` past a state that waits for a particle's trigger, by taking that to
/// fire as the last of those particles dies.
[[nodiscard]] StateVisits expected_states(const Effect& effect,
                                          std::vector<double> particle_triggers = {});

/// Returns how many seconds it takes to see everything that an effect does.
[[nodiscard]] double preview_duration(const Effect& effect);

/// Returns whether the preview only repeats the effect's duration, with no states or track events
/// to change it.
[[nodiscard]] bool loops_steadily(const Effect& effect);

/// Returns the time at which to show a still. Most effects are at their fullest half-way through
/// the schedule, and the time is capped so that it is quick to simulate.
[[nodiscard]] double default_preview_time(const Effect& effect);

} // namespace mote
