// The times at which keyframes, bones and `state_time` are evaluated.
#include "lib/effect/emitter.glsl"
#include "lib/effect/instance.glsl"

// Returns how many steps the context is ahead of its instance's tick. For a frame between two steps, it is negative.
float steps_ahead(EvalContext context, Instance instance) {
    vec2 ahead = context.clock - instance.clock;
    return (ahead.x + ahead.y) * emitter.step_rate;
}

float schedule_steps_at(EvalContext context) {
    Instance instance = load_instance(context.instance);
    // `schedule` stops at 1, and the time in a schedule that does not loop goes on.
    float steps = instance.looping ? context.schedule * instance.period : instance.from + steps_ahead(context, instance);
    return abs(steps - round(steps)) < STEP_TOLERANCE ? round(steps) : steps;
}

float state_time_at(EvalContext context) {
    Instance instance = load_instance(context.instance);
    return max(float(instance.state_steps) + steps_ahead(context, instance), 0.0) / emitter.step_rate;
}
