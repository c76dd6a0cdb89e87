#pragma once

#include "effect/effect.hpp"

#include <map>

namespace mote {

/// When an emitter can be busy in the first run of the schedule, in seconds, from the file alone.
struct Activity {
    double origin = 0; ///< When its own schedule begins: for a child, on its first parent.
    Range births;
    Range lifetime;

    [[nodiscard]] double end() const { return births.max + lifetime.max; }
};

/// By emitter id.
[[nodiscard]] std::map<std::string, Activity> activity_of(const Effect& effect);

/// How long it takes to see all that an effect does, in seconds.
[[nodiscard]] double showing_time(const Effect& effect);

/// Half-way through the schedule shows most effects at their fullest, and need not take long.
[[nodiscard]] double usual_time(const Effect& effect);

} // namespace mote
