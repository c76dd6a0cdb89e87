// Adds one emitter's counts to each instance's status. One thread an instance.
#include "lib/draw/status.glsl"
#include "lib/pool/records.glsl"
#include "lib/triggers.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uint instance_count;

void main() {
    uint instance = gl_GlobalInvocationID.x;
    if (instance < instance_count) {
        statuses[instance].alive += slices[instance].alive;
        statuses[instance].dropped += slices[instance].dropped;
        for (int trigger = 0; trigger < int(trigger_count); ++trigger) {
            statuses[instance].waiting |= times_fired_within(instance, Trigger(trigger));
        }
    }
}
