// Makes room in a trigger's queue for one event module's firings. One work group an instance.
#define FIRES_TRIGGERS
#include "lib/instance.glsl"
#include "lib/pool/records.glsl"
#include "lib/running_totals.glsl"
#include "lib/triggers.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uint trigger;
uniform uint appends; // Zero for the first module that fires it in a step.

void main() {
    uint instance = gl_WorkGroupID.x;
    uint fired = accumulate_page_totals(slices[instance].list_first, slices[instance].used);
    if (gl_LocalInvocationIndex == 0u && load_instance(instance).stepping) {
        int queue = queue_of(instance, Trigger(int(trigger)));
        uint before = appends * imageLoad(queues, queue).x;
        imageStore(queues, queue, uvec4(add_capped(before, fired), before, 0u, 0u));
    }
}
