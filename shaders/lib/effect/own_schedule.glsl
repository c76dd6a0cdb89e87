// Gives an emitter a schedule of its own, within the one that it follows. See OwnSchedule in effect/model.
#include "lib/effect/emitter.glsl"

#define HAS_OWN_SCHEDULE

void follow_own_schedule(inout Instance instance) {
    uint start = emitter.own_schedule.x, period = emitter.own_schedule.y;
    uint stop = emitter.own_schedule.z, repeat = emitter.own_schedule.w; // Each is zero if it is unset.
    bool loops = emitter.own_schedule_loops != 0u;
    bool outer_is_over = !instance.looping && float(instance.schedule_steps) >= instance.period;

    uint elapsed = max(instance.schedule_steps, start) - start;
    uint repeats = repeat > 0u ? elapsed / repeat : 0u;
    elapsed -= repeats * repeat;
    instance.stopped = instance.stopped || instance.schedule_steps < start || (stop > 0u && elapsed >= stop) ||
                       (outer_is_over && (loops || repeats > 0u));
    instance.schedule_steps = elapsed;
    instance.looping = loops;
    instance.period = float(period);
    instance.loops = repeats + (loops ? elapsed / period : 0u);
    instance.from = float(loops ? elapsed % period : elapsed);
    instance.to = float(loops ? (elapsed + 1u) % period : elapsed + 1u);
}
