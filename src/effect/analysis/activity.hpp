#pragma once

#include "effect/model/effect.hpp"

#include <map>

namespace mote {

/// When an emitter can be active in the first run of the schedule, in seconds. It is derived from
/// the file alone.
struct Activity {
    /// When the emitter's schedule starts. For a child, that is on its first parent.
    double origin = 0;
    Range births;
    Range lifetime;

    [[nodiscard]] double end() const { return births.max + lifetime.max; }
};

/// Returns each emitter's activity, by its id.
[[nodiscard]] std::map<std::string, Activity> activity_of(const Effect& effect);

/// Returns how many seconds it takes to see everything that an effect does.
[[nodiscard]] double preview_duration(const Effect& effect);

/// Returns whether the preview only repeats the effect's duration, with no states or track events
/// to change it.
[[nodiscard]] bool loops_steadily(const Effect& effect);

/// Returns the time at which to show a still. Most effects are at their fullest half-way through
/// the schedule, and the time is capped so that it is quick to simulate.
[[nodiscard]] double default_preview_time(const Effect& effect);

} // namespace mote
