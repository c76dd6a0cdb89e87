#include "effect/analysis/activity.hpp"

#include "effect/analysis/birth_groups.hpp"
#include "effect/analysis/gas.hpp"
#include "effect/analysis/trigger_names.hpp"
#include "effect/analysis/value_bounds.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace mote {
namespace {

using Per = BirthRule::Per;

/// Props live for ever, and must not make the preview endless.
constexpr double longest_tail = 10;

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

/// Returns when an emitter's own schedule plays, in the first run of the one that it is within.
Range span_within(const OwnSchedule& own, Range outer, bool outer_loops) {
    const double start = outer.min + own.start;
    const double last = std::max(outer.max, outer_loops ? start + own.duration : start);
    const double end =
        own.loop ? std::min(start + own.stop.value_or(last), last) : start + own.duration;
    return {start, own.repeat && !outer_loops ? std::max(end, last + own.duration) : end};
}

/// Returns the time in which the smoke that an emitter feeds fades to about 2%.
double gas_fade_of(const Emitter& emitter, const Effect& effect) {
    double longest = 0;
    for (const Module& module : emitter.modules) {
        if (const Emitter* gas = gas_coupled_to(module, emitter, effect);
            gas != nullptr && module.has(Trait::FeedsGas)) {
            const double rate =
                value_bounds(*gas_of(*gas), keys::gas::dissipation, effect.parameters).min;
            longest = std::max(longest, 4 / std::max(rate, 4 / longest_tail));
        }
    }
    return longest;
}

/// `span` is when the schedule of the top-level emitter plays.
void add_activity(const Emitter& emitter, const Activity* parent, Range span, const Effect& effect,
                  Activities& all) {
    constexpr double longest = 1e4;
    const Schedule followed =
        schedule_of(effect, parent != nullptr ? Scheduled{} : emitter.schedule);
    if (parent == nullptr && emitter.own_schedule) {
        span = span_within(*emitter.own_schedule, span, followed.loops);
    }
    const Range starts = parent != nullptr ? parent->births : Range{span.min, span.min};
    // A state's loop is shown for as long as it plays.
    const double length =
        followed.state && emitter.duration ? followed.length : span.max - span.min;
    const Range schedule = parent != nullptr ? Range{parent->lifetime.min - emitter.delay,
                                                     parent->lifetime.max - emitter.delay}
                                             : Range{length, length};
    const Range open{0, std::max(std::min(schedule.max, emitter.duration.value_or(longest)), 0.0)};
    Range ages{emitter.spawn.empty() ? 0 : open.max, 0};
    for (const Module& spawner : emitter.spawn) {
        const Range own = ages_of(spawner, effect, schedule);
        ages = {std::min(ages.min, open.clamp(own.min)), std::max(ages.max, open.clamp(own.max))};
    }
    Range lifetime =
        has_static_particles(emitter)
            ? Range{longest, longest}
            : value_bounds(emitter.initial, keys::initial::lifetime, effect.parameters);
    lifetime.max = std::min(lifetime.max, longest);
    if (followed.state && std::ranges::any_of(emitter.modules, [](const Module& module) {
            return module.is(module_ids::kill_on_stop);
        })) {
        lifetime = {0, std::min(lifetime.max, span.max - span.min)};
    }
    const Activity& activity = all[emitter.id] = {
        .origin = starts.min + emitter.delay,
        .births = {starts.min + emitter.delay + ages.min, starts.max + emitter.delay + ages.max},
        .lifetime = lifetime,
        .gas_fade = gas_fade_of(emitter, effect)};
    for (const Emitter& child : emitter.children) {
        add_activity(child, &activity, span, effect, all);
    }
}

/// Returns the first run of the effect's own schedule, up to when the preview stops it.
Range own_span_of(const Effect& effect, const StateVisits& visits) {
    double stop = visits.empty() ? effect.duration : 0;
    for (const StateVisit& visit : visits) {
        stop = std::max(stop, visit.left.value_or(effect.duration));
    }
    for (const TrackEvent& event : effect.preview_track) {
        stop = event.type == TrackEvent::Type::Stop && visits.empty() ? std::min(stop, event.time)
                                                                      : stop;
    }
    return {0, std::min(stop, effect.duration)};
}

/// When the preview track and the states that it leads to are over.
struct Script {
    double end = 0;
    StateVisits visits;
};

/// States that go round in a cycle count until one of them comes again.
Script script_of(const Effect& effect) {
    Script script;
    for (const TrackEvent& event : effect.preview_track) {
        script.end = std::max(script.end, event.time + event.duration);
    }
    std::set<std::size_t> seen;
    for (const double track_end = script.end; const StateVisit& visit : expected_states(effect)) {
        if (visit.entered >= track_end && !seen.insert(visit.state).second) {
            break;
        }
        script.visits.push_back(visit);
        for (const Section section : {Section::Start, Section::Loop, Section::End}) {
            const bool is_used =
                section != Section::End ||
                std::ranges::count(effect.emitters,
                                   Scheduled{effect.states[visit.state].name, section},
                                   &Emitter::schedule) > 0;
            script.end =
                std::max({script.end, visit.left.value_or(0),
                          is_used ? span_of(effect, section, visit).value_or(Range{}).max : 0});
        }
    }
    return script;
}

/// Returns when the last particle of a top-level emitter and its sub-emitters dies in the preview.
double last_death_of(const Emitter& emitter, const Effect& effect, const Script& script) {
    const Schedule schedule = schedule_of(effect, emitter.schedule);
    const Range span =
        schedule.state
            ? first_span_of(effect, schedule, {script.visits.rbegin(), script.visits.rend()})
            : own_span_of(effect, script.visits);
    Activities family;
    add_activity(emitter, nullptr, span, effect, family);
    const bool spawns_throughout =
        !schedule.state && (effect.loop || std::ranges::any_of(emitter.spawn, trigger_named_by));
    const double later =
        spawns_throughout ? std::max(script.end - family.at(emitter.id).births.max, 0.0) : 0;
    double last = 0;
    for (const auto& [id, activity] : family) {
        last = std::max(last, activity.end() + later);
    }
    return last;
}

} // namespace

Activities activity_of(const Effect& effect) {
    Activities all;
    for (const Emitter& emitter : effect.emitters) {
        add_activity(emitter, nullptr, {0, schedule_of(effect, emitter.schedule).length}, effect,
                     all);
    }
    return all;
}

Activities preview_activity(const Effect& effect, const StateVisits& visits) {
    Activities all;
    for (const Emitter& emitter : effect.emitters) {
        const Schedule schedule = schedule_of(effect, emitter.schedule);
        const Range span =
            schedule.state ? first_span_of(effect, schedule, visits) : own_span_of(effect, visits);
        add_activity(emitter, nullptr, span, effect, all);
    }
    return all;
}

StateVisits expected_states(const Effect& effect, std::vector<double> particle_triggers) {
    StateVisits visits = predict_states(effect, particle_triggers);
    for (std::size_t n = 0; n < effect.states.size() && !visits.back().left; ++n) {
        const auto firing = emitters_firing(effect, effect.states[visits.back().state].trigger);
        if (firing.empty()) {
            break;
        }
        const Activities activities = preview_activity(effect, {visits.rbegin(), visits.rend()});
        double latest = visits.back().entered;
        for (const std::string& id : firing) {
            latest = std::max(latest, activities.at(id).end());
        }
        particle_triggers.push_back(std::min(latest, visits.back().entered + longest_tail) +
                                    1 / effect.step_rate);
        visits = predict_states(effect, particle_triggers);
    }
    return visits;
}

double preview_duration(const Effect& effect) {
    const Script script = script_of(effect);
    double end = std::max(effect.states.empty() ? effect.duration : 0, script.end);
    double schedules_end = end;
    for (const Emitter& emitter : effect.emitters) {
        const auto& own = emitter.own_schedule;
        schedules_end =
            std::max(schedules_end,
                     emitter.schedule.state
                         ? 0
                         : emitter.delay + (own ? own->start + own->duration : effect.duration));
    }
    for (const Emitter& emitter : effect.emitters) {
        end = std::max(
            end, std::min(last_death_of(emitter, effect, script), schedules_end + longest_tail));
    }
    // A looping effect is shown for a whole number of runs, and at least two.
    return loops_steadily(effect)
               ? effect.duration * std::max(std::ceil(end / effect.duration - 1e-9), 2.0)
               : std::max(end, 1 / effect.step_rate);
}

bool loops_steadily(const Effect& effect) {
    return effect.loop && effect.states.empty() && script_of(effect).end == 0;
}

double default_preview_time(const Effect& effect) {
    constexpr double longest = 3;
    return std::min((effect.states.empty() ? effect.duration : script_of(effect).end) / 2, longest);
}

} // namespace mote
