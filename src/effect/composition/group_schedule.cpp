#include "effect/composition/group_schedule.hpp"

#include "effect/expression/substitution.hpp"
#include "effect/model/limits.hpp"

#include <fmt/format.h>

namespace mote {
namespace {

/// Returns keyframes as a curve from 0 to 1 over `duration`.
Curve curve_over(const std::vector<Keyframe>& keyframes, double duration) {
    const Curve whole = to_curve(keyframes);
    Curve curve{.scalar = false};
    for (Curve::Key key : whole.keys) {
        if (key.t > duration) {
            curve.keys.push_back({1, whole.at(duration)});
            break;
        }
        key.t /= duration;
        key.slopes = {key.slopes->in * duration, key.slopes->out * duration};
        curve.keys.push_back(key);
    }
    return curve;
}

/// Returns false if the value still follows the effect's own time.
bool follow_parent(Quantity& quantity, const Parameter& parameter, double duration,
                   const NamedParameters& named) {
    const bool sees_parent = parameter.evaluation_context < EvaluationContext::Update;
    bool follows = true;
    if (quantity.is_expression()) {
        quantity.expression = expression::substitute(
            quantity.expression, parameter, named,
            [&](std::string_view name, const expression::Variable* variable) {
                const bool is_time = variable != nullptr && (name == "time" || name == "schedule");
                follows &= sees_parent || !is_time || name == "time";
                return is_time && sees_parent
                           ? std::optional<std::string>{name == "time" ? "parent.age"
                                                                       : "parent.life"}
                           : std::nullopt;
            });
    }
    if (sees_parent && quantity.over_schedule()) {
        quantity.over = CurveInput::Default;
    }
    if (sees_parent && quantity.has_keyframes() && !quantity.has_curve()) {
        quantity = {.base = glm::dvec4{1}, .curve = curve_over(quantity.keyframes, duration)};
        quantity.curve.scalar = parameter.components() == 1;
    }
    return follows && !quantity.follows_schedule();
}

} // namespace

void nest_schedule(Emitter& emitter, const Schedule& inner, double delay, const Schedule& outer) {
    if (!emitter.own_schedule && delay == 0 && inner.length == outer.length &&
        inner.loops == outer.loops) {
        return;
    }
    const bool is_nested = emitter.own_schedule.has_value();
    OwnSchedule own = emitter.own_schedule.value_or(
        OwnSchedule{.duration = std::max(inner.length, 0.001), .loop = inner.loops});
    // What ends plays again with the first schedule round it that loops.
    const auto repeat_within = [&](const Schedule& around) {
        if (around.loops && !own.repeat && (!own.loop || own.stop)) {
            const double length = own.stop.value_or(own.duration);
            own.repeat = around.length * std::max(std::ceil(length / around.length - 1e-9), 1.0);
        }
    };
    if (is_nested && own.loop && !own.repeat && !inner.loops) {
        own.stop =
            std::max(std::min(own.stop.value_or(inner.length), inner.length - own.start), 0.001);
    }
    if (is_nested) {
        repeat_within(inner);
    }
    repeat_within(outer);
    own.start = std::min(own.start + delay, limits::event_time);
    emitter.own_schedule = own;
}

void follow_parent_life(Emitter& emitter, double duration, const NamedParameters& named,
                        std::vector<Warning>& warnings) {
    if (const auto own = std::exchange(emitter.own_schedule, {})) {
        emitter.delay = std::min(emitter.delay + own->start, limits::event_time);
        if (!own->loop) {
            emitter.duration = std::min(emitter.duration.value_or(own->duration), own->duration);
        }
    }
    for_each_module(emitter, [&](Module& module) {
        for (const Parameter& parameter : module.type->parameters) {
            auto* quantity = std::get_if<Quantity>(&module[parameter.name]);
            if (quantity != nullptr && !follow_parent(*quantity, parameter, duration, named)) {
                warnings.push_back(
                    {{emitter.id, module.id, parameter.name},
                     fmt::format("the {} of its {} runs over the whole effect's schedule, and not "
                                 "from when its group plays",
                                 parameter.name, module.type->id),
                     "Use a curve over the particle's life"});
            }
        }
    });
}

} // namespace mote
