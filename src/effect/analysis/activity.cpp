#include "effect/analysis/activity.hpp"

#include "effect/analysis/birth_groups.hpp"
#include "effect/analysis/schedules.hpp"
#include "effect/analysis/value_bounds.hpp"

#include <algorithm>
#include <cmath>
#include <set>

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
        const Schedule followed =
            schedule_of(effect, parent != nullptr ? Scheduled{} : emitter.schedule);
        const Range span = first_span_of(effect, followed);
        const Range starts = parent != nullptr ? parent->births : Range{span.min, span.min};
        // A state's loop is shown for as long as it plays.
        const double length =
            followed.state && emitter.duration ? followed.length : span.max - span.min;
        const Range schedule = parent != nullptr ? Range{parent->lifetime.min - emitter.delay,
                                                         parent->lifetime.max - emitter.delay}
                                                 : Range{length, length};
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

constexpr double longest_scripted_tail = 3;

/// Returns when the preview track and the states that it leads to are over. States that go round in
/// a cycle count until one of them comes again.
double scripted_end(const Effect& effect) {
    double end = 0;
    for (const TrackEvent& event : effect.preview_track) {
        end = std::max(end, event.time + event.duration);
    }
    std::set<std::size_t> seen;
    for (const double track_end = end; const StateVisit& visit : predict_states(effect)) {
        if (visit.entered >= track_end && !seen.insert(visit.state).second) {
            break;
        }
        for (const Section section : {Section::Start, Section::Loop, Section::End}) {
            const bool is_used =
                section != Section::End ||
                std::ranges::count(effect.emitters,
                                   Scheduled{effect.states[visit.state].name, section},
                                   &Emitter::schedule) > 0;
            end = std::max({end, visit.left.value_or(0),
                            is_used ? span_of(effect, section, visit).value_or(Range{}).max : 0});
        }
    }
    return end;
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
    const double scripted = scripted_end(effect);
    const double own = effect.states.empty() ? effect.duration : 0;
    double schedules_end = std::max(own, scripted);
    double end = schedules_end;
    for (const Emitter& emitter : effect.emitters) {
        schedules_end = std::max(schedules_end, emitter.delay + own);
    }
    for (const auto& [id, activity] : activity_of(effect)) {
        // What the track or a state sets off last must have time to die away.
        const double last =
            scripted > 0 ? scripted + std::min(activity.lifetime.max, longest_scripted_tail) : 0;
        end = std::max(
            {end, last,
             effect.states.empty() ? std::min(activity.end(), schedules_end + longest_tail) : 0});
    }
    // A looping effect is shown for a whole number of runs, and at least two.
    return loops_steadily(effect)
               ? effect.duration * std::max(std::ceil(end / effect.duration - 1e-9), 2.0)
               : std::max(end, 1 / effect.step_rate);
}

bool loops_steadily(const Effect& effect) {
    return effect.loop && effect.states.empty() && scripted_end(effect) == 0;
}

double default_preview_time(const Effect& effect) {
    constexpr double longest = 3;
    return std::min((effect.states.empty() ? effect.duration : scripted_end(effect)) / 2, longest);
}

} // namespace mote
