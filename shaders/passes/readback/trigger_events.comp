// Appends this step's trigger events of all instances to the readback buffer, in a fixed order. One work group.
#include "lib/effect/events.glsl"
#include "lib/effect/residents.glsl"
#include "lib/compute/prefix_scan.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uint resident_count;

uint event_count_of(uint queue) {
    Instance instance = load_instance(resident_instance(queue / trigger_count));
    return instance.stepping && instance.reports_events
               ? min(times_fired_by_modules(instance.index, Trigger(int(queue % trigger_count))), MAX_EVENTS_PER_STEP)
               : 0u;
}

void main() {
    uint first = event_count;
    uvec2 range = thread_range(resident_count * trigger_count);
    uint thread_count = 0u;
    for (uint queue = range.x; queue < range.y; ++queue) {
        thread_count += event_count_of(queue);
    }
    uint total;
    uint offset = first + group_scan(thread_count, total);
    for (uint queue = range.x; queue < range.y; ++queue) {
        Instance instance = load_instance(resident_instance(queue / trigger_count));
        Trigger trigger = Trigger(int(queue % trigger_count));
        for (uint n = 0u, count = event_count_of(queue); n < count && offset < events.length(); ++n) {
            events[offset++] = event_record(instance, TRIGGER_EVENT, uint(trigger.index), nth_firing(instance.index, trigger, n),
                                            times_fired_by_modules(instance.index, trigger));
        }
    }
    if (gl_LocalInvocationIndex == 0u) {
        event_count = min(first + total, uint(events.length()));
    }
}
