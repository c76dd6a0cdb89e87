// The status of each instance, as reported to the host. It starts as zeros, and passes only add to it. Mirrored in
// render/readback/status.hpp.
#include "lib/effect/residents.glsl"
#include "lib/effect/triggers.glsl"
#include "lib/math/common.glsl"
#include "lib/pool/slices.glsl"

struct Status {
    uint bounds[7]; // As ordered bits: the maximum of each coordinate, of each negated coordinate, and of speed.
    uint alive;
    uint dropped;
    uint pending; // Non-zero while a dying particle is drawn, a fired trigger has yet to be handled, or a state or a gas plays.
    uint state;   // One more than the current state, or 0 for none.
};

layout(std430) buffer Statuses {
    Status statuses[];
};

uniform uint resident_count;

void add_bounds(uint instance, vec3 bounds_min, vec3 bounds_max, float speed) {
    for (int axis = 0; axis < 3; ++axis) {
        atomicMax(statuses[instance].bounds[axis], ordered_bits(bounds_max[axis]));
        atomicMax(statuses[instance].bounds[3 + axis], ordered_bits(-bounds_min[axis]));
    }
    atomicMax(statuses[instance].bounds[6], ordered_bits(speed));
}

// Adds an emitter's counts for every resident instance. One whole work group must call this.
void add_counts() {
    for (uint n = gl_LocalInvocationIndex; n < resident_count; n += GROUP_SIZE) {
        uint instance = resident_instance(n);
        SliceCounts counts = slice_counts(instance);
        uint pending = counts.used;
        for (int trigger = 0; trigger < int(trigger_count); ++trigger) {
            pending |= times_fired_by_modules(instance, Trigger(trigger));
        }
        atomicAdd(statuses[instance].alive, counts.alive);
        atomicAdd(statuses[instance].dropped, counts.dropped);
        atomicOr(statuses[instance].pending, pending);
    }
}
