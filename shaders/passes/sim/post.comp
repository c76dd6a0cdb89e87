// Adds what each instance's event modules have fired in this step to the outbox, in a fixed order.
// One work group.
#include "lib/instance.glsl"
#include "lib/scan.glsl"
#include "lib/triggers.glsl"

layout(local_size_x = GROUP_SIZE) in;

// Mirrored in sim/outbox.hpp.
struct Letter {
    vec3 position;
    uint instance;
    vec3 up;
    uint trigger;
    float speed;
    uint firings;
};

layout(std430) coherent buffer Outbox {
    uint posted;
    Letter letters[];
};

uniform uint instance_count;

uint letters_for(uint queue) {
    Instance instance = load_instance(queue / trigger_count);
    return instance.stepping && instance.heard ? min(times_fired_within(instance.index, Trigger(int(queue % trigger_count))), LETTERS_A_STEP) : 0u;
}

void main() {
    uint first = posted;
    uvec2 share = thread_share(instance_count * trigger_count);
    uint mine = 0u;
    for (uint queue = share.x; queue < share.y; ++queue) {
        mine += letters_for(queue);
    }
    uint total;
    uint place = first + group_scan(mine, total);
    for (uint queue = share.x; queue < share.y; ++queue) {
        Instance instance = load_instance(queue / trigger_count);
        Trigger trigger = Trigger(int(queue % trigger_count));
        for (uint n = 0u, count = letters_for(queue); n < count && place < letters.length(); ++n) {
            Firing firing = nth_firing(instance.index, trigger, n);
            vec3 up = normalize(vec4(turned(reversed(instance.carry.turn), firing.up), 0.0) * instance.transform);
            letters[place++] = Letter(into_world(instance, firing.position), instance.index, up, uint(trigger.index),
                                      firing.speed * instance.scale, times_fired_within(instance.index, trigger));
        }
    }
    if (gl_LocalInvocationIndex == 0u) {
        posted = min(first + total, uint(letters.length()));
    }
}
