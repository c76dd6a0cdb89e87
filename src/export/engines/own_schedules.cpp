#include "export/engines/own_schedules.hpp"

#include "effect/analysis/value_bounds.hpp"

namespace mote {
namespace {

struct ScheduleUse {
    bool length = false; ///< Whether a curve is stretched over the schedule.
    bool start = false;  ///< Whether a value counts from its start, whatever the emitter's delay.
};

ScheduleUse schedule_use_of(const Emitter& top_level, const NamedParameters& named) {
    ScheduleUse use;
    const std::span family{&top_level, 1};
    for_each_emitter(family, [&](const Emitter& emitter, int depth) {
        for_each_module(emitter, [&](const Module& module) {
            use.start |=
                module.any_quantity([](const Quantity& q) { return q.follows_schedule(); }) ||
                std::ranges::count(variables_in(module, named), "schedule") > 0;
            for (const Parameter& parameter : module.type->parameters) {
                const auto* quantity = std::get_if<Quantity>(&module[parameter.name]);
                use.length |= depth == 0 && quantity != nullptr && quantity->changes_over_time() &&
                              parameter.evaluation_context < EvaluationContext::Update &&
                              parameter.is_relevant(module.type->parameters, module.values);
            }
        });
    });
    return use;
}

bool can_merge(const OwnSchedule& own, const Emitter& emitter, const Effect& effect) {
    const ScheduleUse use = schedule_use_of(emitter, effect.parameters);
    const bool same_length = own.duration == effect.duration;
    const bool is_steady = !emitter.duration && !own.stop &&
                           std::ranges::none_of(emitter.spawn, [](const Module& spawner) {
                               return spawner.has(Trait::Burst);
                           });
    const bool spawns_alike = own.loop
                                  ? (same_length && !own.stop) || is_steady
                                  : own.duration <= effect.duration &&
                                        own.repeat.value_or(effect.duration) == effect.duration;
    return spawns_alike && (same_length || (!use.length && !use.start)) &&
           (own.start == 0 || !use.start);
}

} // namespace

std::vector<ExportWarning> merge_own_schedules(Effect& effect) {
    std::vector<ExportWarning> warnings;
    for (Emitter& emitter : effect.emitters) {
        const std::optional<OwnSchedule> own = std::exchange(emitter.own_schedule, {});
        if (!own) {
            continue;
        }
        if (!can_merge(*own, emitter, effect)) {
            warnings.push_back({ExportWarning::Kind::Approximated, emitter.name, "",
                                "it loops, and reads its curves and keyframes, over the effect's "
                                "duration instead of its group's or its link's"});
        }
        emitter.delay += own->start;
        if (const auto end = own->loop ? own->stop : own->duration; end && *end < effect.duration) {
            emitter.duration = std::min(emitter.duration.value_or(*end), *end);
        }
    }
    return warnings;
}

} // namespace mote
