#include "export/baking/flipbook_plan.hpp"

#include "effect/analysis/activity.hpp"
#include "effect/analysis/character_use.hpp"
#include "effect/analysis/gas.hpp"

#include <algorithm>
#include <cmath>

namespace mote {
namespace {

constexpr double max_tail = 30;

bool is_one_time_burst(const Module& module) {
    return module.has(Trait::Burst) && module.get(keys::burst::once);
}

bool is_animated_by_clip(const Effect& effect) {
    return effect.character.clip && character_use_of(effect).any();
}

/// Returns whether every part of the effect's schedule is like every other.
bool is_steady(const Effect& effect) {
    return loops_steadily(effect) && !is_animated_by_clip(effect) &&
           std::ranges::all_of(effect.emitters, [](const Emitter& emitter) {
               bool steady = !emitter.duration && !emitter.placement.sets(keys::placement::path);
               for_each_module(emitter, [&](const Module& module) {
                   steady &= !module.any_quantity(
                                 [](const Quantity& one) { return one.follows_schedule(); }) &&
                             (module.type->stage > Stage::Inherit ||
                              module.type->stage == Stage::Placement ||
                              !module.any_quantity(
                                  [](const Quantity& one) { return one.changes_over_time(); })) &&
                             (!module.type->births ||
                              module.type->births->per != BirthRule::Per::Schedule ||
                              is_one_time_burst(module));
               });
               return steady && !emitter.placement.get(keys::placement::position).varies() &&
                      !emitter.placement.get(keys::placement::rotation).varies();
           });
}

/// Returns the time of the last death among emitters whose particles live no longer than
/// `max_lifetime`.
double last_death(const Effect& effect, double max_lifetime = 1e9) {
    double end = 0;
    for (const auto& [id, activity] : activity_of(effect)) {
        end = std::max(
            end, activity.lifetime.max <= max_lifetime ? activity.end() - activity.gas_fade : 0);
    }
    return end;
}

/// Returns how long a gas that is fed steadily takes to fill its grid.
double gas_settling(const Effect& effect) {
    constexpr double longest = 4;
    double seconds = 0;
    for (const auto& [id, activity] : activity_of(effect)) {
        seconds = std::max(seconds, std::min(activity.gas_fade, longest));
    }
    return seconds;
}

bool has_one_time_bursts(const Effect& effect) {
    bool found = false;
    for_each_module_in(effect, [&](const Module& module) { found |= is_one_time_burst(module); });
    return found;
}

/// Returns whether a looping effect is a one-shot that repeats: all of its particles are born in
/// the first half of its schedule, and are gone before the next.
bool repeats_a_one_shot(const Effect& effect) {
    const Activities activities = activity_of(effect);
    return !has_one_time_bursts(effect) &&
           std::ranges::all_of(effect.emitters,
                               [&](const Emitter& emitter) {
                                   return activities.at(emitter.id).births.max <
                                          effect.duration / 2;
                               }) &&
           last_death(effect) <= effect.duration;
}

/// The best loop is one run of the spawn schedule, overlaid with a copy of itself for each loop
/// length that it outlasts, because every particle then lives its whole life. Where that would
/// repeat a one-time burst or cut the schedule, two parts of the unchanged effect are cross-faded
/// instead. Copies of a gas would not mix, so a gas is steered back to its earlier state.
void close_loop(FlipbookPlan& plan, const FlipbookExport& settings, bool keeps_schedule) {
    constexpr double max_copies = 64;
    constexpr double gas_overlap = 0.6;
    Effect run = plan.effect;
    run.loop = false;
    run.prewarm = 0;
    run.duration = plan.length;
    const double copies = std::ceil(last_death(run) / plan.length);
    if (!gases_in(run).empty()) {
        plan.overlap = gas_overlap;
    } else if (!keeps_schedule || (plan.effect.loop && has_one_time_bursts(run)) ||
               copies > max_copies) {
        plan.overlap = 1;
    } else {
        plan.effect = std::move(run);
        plan.start = std::fmod(settings.start.value_or(0), plan.length);
        // A start time within the run brings the next run's particles into the loop.
        plan.time_offsets.assign(plan.start > 0 ? 1 : 0, -plan.length);
        for (double copy = 0; copy < std::max(copies, 1.0); ++copy) {
            plan.time_offsets.push_back(copy * plan.length);
        }
    }
}

} // namespace

FlipbookPlan::FlipbookPlan(Effect exported, const FlipbookExport& settings)
    : effect(std::move(exported)) {
    using Seam = FlipbookExport::Seam;
    constexpr double steady_length = 2;
    if (settings.seamless != Seam::On && !settings.start && !settings.length &&
        loops_steadily(effect) && repeats_a_one_shot(effect)) {
        effect.loop = false;
    }
    const bool loops = loops_steadily(effect);
    const bool steady = is_steady(effect);
    const bool scripted = !effect.states.empty() || !effect.preview_track.empty();
    seamless = settings.seamless == Seam::Auto ? loops && !repeats_a_one_shot(effect)
                                               : settings.seamless == Seam::On;
    is_one_shot = !loops && !seamless;
    length =
        settings.length.value_or(steady ? std::min(effect.duration, steady_length)
                                 : loops || (seamless && !scripted) ? effect.duration
                                                                    : preview_duration(effect));
    const double settled = last_death(effect, max_tail) + gas_settling(effect);
    const double tail = std::clamp(settled - effect.duration, 0.0, max_tail);
    start = settings.start.value_or(loops ? effect.duration * std::ceil(tail / effect.duration)
                                          : 1 / effect.step_rate);
    if (seamless) {
        close_loop(*this, settings, !scripted && (steady || length == effect.duration));
    }
}

} // namespace mote
