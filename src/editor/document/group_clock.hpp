#pragma once

#include "effect/analysis/activity.hpp"
#include "effect/analysis/schedules.hpp"

namespace mote::editor {

/// How the times that an emitter's values hold relate to the effect's, given the groups round it.
struct GroupClock {
    double start = 0;
    double speed = 1;
    std::optional<Schedule> schedule; ///< That of the nearest group that has one of its own.

    [[nodiscard]] double to_local(double seconds) const { return (seconds - start) * speed; }
    [[nodiscard]] Range to_local(Range seconds) const {
        return {to_local(seconds.min), to_local(seconds.max)};
    }
    [[nodiscard]] double to_effect(double seconds) const { return start + seconds / speed; }
};

[[nodiscard]] GroupClock clock_of(const Effect& effect, const std::string& emitter);

/// Returns the schedule that an emitter follows, in its own time.
[[nodiscard]] Schedule local_schedule_of(const Effect& effect, const std::string& emitter);

/// Gives each group of `effect` an activity that spans its emitters'.
void add_group_activities(const Effect& effect, Activities& activities);

} // namespace mote::editor
