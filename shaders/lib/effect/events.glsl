// The events that are read back for the host, in world space. Mirrored in sim/readback/event_readback.hpp.
#include "lib/effect/instance.glsl"
#include "lib/effect/triggers.glsl"

const uint TRIGGER_EVENT = 0u, STATE_EVENT = 1u, SOUND_EVENT = 2u;

struct EventRecord {
    vec3 position;
    uint instance;
    vec3 up;
    uint index;
    float speed;
    uint firings;
    uint kind;
    uint tick;
};

layout(std430) coherent buffer EventReadback {
    uint event_count; // It may count events that did not fit.
    EventRecord events[];
};

EventRecord event_record(Instance instance, uint kind, uint index, Firing firing, uint firings) {
    return EventRecord(effect_to_world(instance, vec4(firing.position, 1.0)), instance.index,
                       normalize(effect_to_world(instance, vec4(firing.up, 0.0))), index, firing.speed * instance.scale,
                       firings, kind, instance.tick);
}
