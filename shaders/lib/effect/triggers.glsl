// The trigger queues: the firings of each trigger of each instance in the last step. A queue is a texel that holds the
// count, followed by two texels for each of the first MAX_TRIGGER_POSITIONS firings. sim/triggers.hpp owns the buffers.
#include "generated/constants"

struct Firing {
    bool fired;
    float moment;
    vec3 position;
    vec3 up;
    float speed;
};

const Firing NO_FIRING = Firing(false, 0.0, vec3(0.0), vec3(0.0, 1.0, 0.0), 0.0);

// An index into the effect's triggers.
struct Trigger {
    int index;
};

uniform uint trigger_count;

int trigger_queue_of(uint instance, Trigger trigger) {
    return (int(instance * trigger_count) + trigger.index) * (1 + 2 * int(MAX_TRIGGER_POSITIONS));
}

#ifdef FIRES_TRIGGERS
WRITABLE_BUFFER(restrict, uvec4, trigger_queues);
#else
READ_BUFFER(uvec4, trigger_queues);

// Firings by the host. Each queue has a texel with their count and the offset of their positions.
UPLOADED_BUFFER(host_triggers);

uint times_fired_by_modules(uint instance, Trigger trigger) {
    return BUFFER_FETCH(trigger_queues, trigger_queue_of(instance, trigger)).x;
}

uvec2 host_triggers_of(uint instance, Trigger trigger) {
    return UPLOADED_FETCH(host_triggers, int(instance * trigger_count) + trigger.index).xy;
}

uint times_fired(uint instance, Trigger trigger) {
    return times_fired_by_modules(instance, trigger) + host_triggers_of(instance, trigger).x;
}

Firing to_firing(uvec4 first_texel, uvec4 second_texel) {
    vec4 position = uintBitsToFloat(first_texel);
    vec4 up = uintBitsToFloat(second_texel);
    return Firing(true, position.w, position.xyz, up.xyz, up.w);
}

// A firing whose position was not stored reuses that of an earlier one. The host's firings come last.
Firing nth_firing(uint instance, Trigger trigger, uint n) {
    uint own = times_fired_by_modules(instance, trigger);
    uvec2 from_host = host_triggers_of(instance, trigger);
    if (n >= own && from_host.x > 0u) {
        uint texel = from_host.y + 2u * min(n - own, from_host.x - 1u);
        return to_firing(UPLOADED_FETCH(host_triggers, texel), UPLOADED_FETCH(host_triggers, texel + 1u));
    }
    int texel = trigger_queue_of(instance, trigger) + 1 + 2 * int(n % MAX_TRIGGER_POSITIONS);
    return to_firing(BUFFER_FETCH(trigger_queues, texel), BUFFER_FETCH(trigger_queues, texel + 1));
}
#endif
