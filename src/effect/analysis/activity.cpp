#include "effect/analysis/activity.hpp"

#include "effect/analysis/birth_groups.hpp"
#include "effect/analysis/value_bounds.hpp"

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

using Per = BirthRule::Per;

/// Returns the times in an emitter's schedule at which a spawn module can spawn particles.
Range ages_of(const Module& spawner, const Effect& effect, Range schedule) {
    const auto bounds = [&](KeyName name) {
        return value_bounds(spawner, name, effect.parameters);
    };
    if (spawner.has(Trait::Burst)) {
        const double repeats =
            (bounds(keys::burst::cycles).max - 1) * bounds(keys::burst::interval).max;
        return {bounds(keys::burst::time).min,
                bounds(keys::burst::time).max + (std::isnan(repeats) ? 0 : repeats)};
    }
    switch (spawner.type->births->per) {
    case Per::Birth: return {0, 0};
    case Per::Death: return schedule;
    default: return {0, schedule.max};
    }
}

void add_activity(const std::vector<Emitter>& emitters, const Activity* parent,
                  const Effect& effect, std::map<std::string, Activity>& all) {
    constexpr double longest = 1e4;
    for (const Emitter& emitter : emitters) {
        const Range starts = parent != nullptr ? parent->births : Range{};
        const Range schedule = parent != nullptr ? Range{parent->lifetime.min - emitter.delay,
                                                         parent->lifetime.max - emitter.delay}
                                                 : Range{effect.duration, effect.duration};
        const Range open{0,
                         std::max(std::min(schedule.max, emitter.duration.value_or(longest)), 0.0)};
        Range ages{emitter.spawn.empty() ? 0 : open.max, 0};
        for (const Module& spawner : emitter.spawn) {
            const Range own = ages_of(spawner, effect, schedule);
            ages = {std::min(ages.min, open.clamp(own.min)),
                    std::max(ages.max, open.clamp(own.max))};
        }
        const Range lifetime =
            has_static_particles(emitter)
                ? Range{longest, longest}
                : value_bounds(emitter.initial, keys::initial::lifetime, effect.parameters);
        const Activity& activity =
            all[emitter.id] = {.origin = starts.min + emitter.delay,
                               .births = {starts.min + emitter.delay + ages.min,
                                          starts.max + emitter.delay + ages.max},
                               .lifetime = {lifetime.min, std::min(lifetime.max, longest)}};
        add_activity(emitter.children, &activity, effect, all);
    }
}

} // namespace

std::map<std::string, Activity> activity_of(const Effect& effect) {
    std::map<std::string, Activity> all;
    add_activity(effect.emitters, nullptr, effect, all);
    return all;
}

double preview_duration(const Effect& effect) {
    // Props live for ever, and must not make the preview endless.
    constexpr double longest_tail = 10;
    double schedules_end = effect.duration;
    for (const Emitter& emitter : effect.emitters) {
        schedules_end = std::max(schedules_end, emitter.delay + effect.duration);
    }
    double end = effect.duration;
    for (const auto& [id, activity] : activity_of(effect)) {
        end = std::max(end, std::min(activity.end(), schedules_end + longest_tail));
    }
    // A looping effect is shown for a whole number of runs, and at least two.
    return effect.loop ? effect.duration * std::max(std::ceil(end / effect.duration - 1e-9), 2.0)
                       : end;
}

double default_preview_time(const Effect& effect) {
    constexpr double longest = 3;
    return std::min(effect.duration / 2, longest);
}

} // namespace mote
