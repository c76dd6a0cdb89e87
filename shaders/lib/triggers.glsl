// What has fired each trigger of each instance in the last step. A queue is a texel that counts the
// firings, then two for each of the first TRIGGER_PLACES. Held by sim/triggers.hpp.
#include "generated/constants"

struct Firing {
    bool fired;
    float moment;
    vec3 position;
    vec3 up;
    float speed;
};

const Firing NO_FIRING = Firing(false, 0.0, vec3(0.0), vec3(0.0, 1.0, 0.0), 0.0);

// Its number among the effect's.
struct Trigger {
    int index;
};

uniform uint trigger_count;

int queue_of(uint instance, Trigger trigger) {
    return (int(instance * trigger_count) + trigger.index) * (1 + 2 * int(TRIGGER_PLACES));
}

#ifdef FIRES_TRIGGERS
layout(rgba32ui) uniform restrict uimageBuffer queues;
#else
uniform usamplerBuffer queues;

// The host's own firings: a texel for each queue, with their count and where their places are.
uniform usamplerBuffer calls;

// By the effect's event modules.
uint times_fired_within(uint instance, Trigger trigger) {
    return texelFetch(queues, queue_of(instance, trigger)).x;
}

uvec2 calls_of(uint instance, Trigger trigger) {
    return texelFetch(calls, int(instance * trigger_count) + trigger.index).xy;
}

uint times_fired(uint instance, Trigger trigger) {
    return times_fired_within(instance, trigger) + calls_of(instance, trigger).x;
}

Firing firing_at(usamplerBuffer list, int texel) {
    vec4 place = uintBitsToFloat(texelFetch(list, texel));
    vec4 up = uintBitsToFloat(texelFetch(list, texel + 1));
    return Firing(true, place.w, place.xyz, up.xyz, up.w);
}

// Firings whose places were not kept take those of earlier ones. The host's come last.
Firing nth_firing(uint instance, Trigger trigger, uint n) {
    uint own = times_fired_within(instance, trigger);
    uvec2 called = calls_of(instance, trigger);
    if (n >= own && called.x > 0u) {
        return firing_at(calls, int(called.y + 2u * min(n - own, called.x - 1u)));
    }
    return firing_at(queues, queue_of(instance, trigger) + 1 + 2 * int(n % TRIGGER_PLACES));
}
#endif
