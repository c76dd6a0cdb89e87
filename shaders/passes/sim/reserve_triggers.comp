// Reserves space in a trigger's queue for the firings of one event module. One work group per resident instance.
#define FIRES_TRIGGERS
#include "lib/effect/instance.glsl"
#include "lib/effect/residents.glsl"
#include "lib/pool/slices.glsl"
#include "lib/compute/page_totals.glsl"
#include "lib/effect/triggers.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uint trigger;
uniform uint appends; // Zero for the first module that fires this trigger in a step.

void main() {
    uint instance = resident_instance(gl_WorkGroupID.x);
    SliceCounts counts = slice_counts(instance);
    uint fired = accumulate_page_totals(counts.list_first, counts.used);
    if (gl_LocalInvocationIndex == 0u && load_instance(instance).stepping) {
        int queue = trigger_queue_of(instance, Trigger(int(trigger)));
        uint before = appends * BUFFER_LOAD(trigger_queues, queue).x;
        BUFFER_STORE(trigger_queues, queue, uvec4(saturating_add(before, fired), before, 0u, 0u));
    }
}
