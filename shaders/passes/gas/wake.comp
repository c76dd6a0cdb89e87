// Keeps a gas awake in each instance where an emitter that feeds or follows it has particles. One work group.
#define WAKES_GAS
#include "lib/effect/residents.glsl"
#include "lib/gas/activity.glsl"
#include "lib/pool/slices.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uint resident_count;

void main() {
    for (uint n = gl_LocalInvocationIndex; n < resident_count; n += GROUP_SIZE) {
        Instance instance = load_instance(resident_instance(n));
        if (instance.stepping && !instance.needs_reset && slice_counts(instance.index).alive > 0u) {
            keep_awake(instance);
        }
    }
}
