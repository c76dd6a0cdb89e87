// Gives an emitter the schedule that it follows, in an effect with states.
#include "lib/effect/emitter.glsl"
#include "lib/effect/schedules.glsl"

#define HAS_STATES

READ_BUFFER(uvec4, schedules);

void follow_emitter_schedule(inout Instance instance) {
    uint record = instance.index * SCHEDULE_TEXELS;
    follow_schedule(instance, to_state_header(BUFFER_FETCH(schedules, record)), emitter.schedule,
                    BUFFER_FETCH(schedules, record + emitter.schedule));
}
