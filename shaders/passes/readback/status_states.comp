// Adds each resident instance's state to its status.
#include "lib/effect/instance.glsl"
#include "lib/effect/schedules.glsl"
#include "lib/effect/status.glsl"

layout(local_size_x = GROUP_SIZE) in;

READ_BUFFER(uvec4, schedules);

void main() {
    if (gl_GlobalInvocationID.x < resident_count) {
        Instance instance = load_instance(resident_instance(gl_GlobalInvocationID.x));
        StateHeader header = to_state_header(BUFFER_FETCH(schedules, instance.index * SCHEDULE_TEXELS));
        atomicOr(statuses[instance.index].pending, uint(header.status == RUNNING || instance.tick < header.ends_over));
        atomicOr(statuses[instance.index].state, header.status == RUNNING ? header.state + 1u : 0u);
    }
}
