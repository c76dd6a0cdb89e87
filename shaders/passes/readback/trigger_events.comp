// Appends this step's trigger events of all instances to the readback buffer, in a fixed order. One work group.
#include "lib/effect/instance.glsl"
#include "lib/effect/residents.glsl"
#include "lib/compute/prefix_scan.glsl"
#include "lib/effect/triggers.glsl"

layout(local_size_x = GROUP_SIZE) in;

// Mirrored in sim/readback/event_readback.hpp.
struct TriggerEvent {
    vec3 position;
    uint instance;
    vec3 up;
    uint trigger;
    float speed;
    uint firings;
};

layout(std430) coherent buffer EventReadback {
    uint event_count;
    TriggerEvent events[];
};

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
            Firing firing = nth_firing(instance.index, trigger, n);
            vec3 up = normalize(effect_to_world(instance, vec4(firing.up, 0.0)));
            events[offset++] =
                TriggerEvent(effect_to_world(instance, vec4(firing.position, 1.0)), instance.index, up,
                             uint(trigger.index), firing.speed * instance.scale, times_fired_by_modules(instance.index, trigger));
        }
    }
    if (gl_LocalInvocationIndex == 0u) {
        event_count = min(first + total, uint(events.length()));
    }
}
