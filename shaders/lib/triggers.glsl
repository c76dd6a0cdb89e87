// What has fired each trigger of each instance in the last step. A queue is a texel that counts the
// firings, then two for each of the first TRIGGER_PLACES. Held by sim/triggers.hpp.
#include "generated/constants"

struct Firing {
    bool fired;
    float moment;
    vec3 position;
    vec3 up;
};

const Firing NO_FIRING = Firing(false, 0.0, vec3(0.0), vec3(0.0, 1.0, 0.0));

// Its number among those that the effect fires. Negative for one that nothing does.
struct Trigger {
    int index;
};

uniform uint trigger_count;

int queue_of(uint instance, Trigger trigger) {
    return (int(instance * trigger_count) + trigger.index) * (1 + 2 * int(TRIGGER_PLACES));
}

#ifdef FIRES_TRIGGERS
layout(std430) buffer Queues {
    uvec4 queues[];
};
#else
uniform usamplerBuffer queues;

uint times_fired(uint instance, Trigger trigger) {
    return trigger.index < 0 ? 0u : texelFetch(queues, queue_of(instance, trigger)).x;
}

// Firings whose places were not kept take those of earlier ones.
Firing nth_firing(uint instance, Trigger trigger, uint n) {
    int texel = queue_of(instance, trigger) + 1 + 2 * int(n % TRIGGER_PLACES);
    vec4 place = uintBitsToFloat(texelFetch(queues, texel));
    return Firing(true, place.w, place.xyz, uintBitsToFloat(texelFetch(queues, texel + 1).xyz));
}
#endif
