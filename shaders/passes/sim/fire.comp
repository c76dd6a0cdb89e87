// Queues what one event module fires, in birth order. One work group a live page. It runs first with
// COUNTING, and again once sim/enqueue.comp has totalled the counts.
#define FIRES_TRIGGERS
#include "lib/pool/lists.glsl"
#include "lib/running_totals.glsl"
#include "lib/stages/event.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform usamplerBuffer live_list;
uniform uint event;
uniform uint trigger;

void main() {
    uint position = LIST_POSITION;
    LivePage page = live_page(live_list, position);
    Instance instance = load_instance(page.instance);
    uvec2 share = thread_share(instance.stepping ? page.filled : 0u);

    Firing firings[SLOTS_PER_THREAD];
    uint count = 0u;
    for (uint slot = share.x; slot < share.y; ++slot) {
        firings[count] = firing_of(load_particle(page.page, slot, instance), event);
        count += uint(firings[count].fired);
    }
    uint total;
    uint before = group_scan(count, total);

#ifdef COUNTING
    if (gl_LocalInvocationIndex == 0u && position < list_length(live_list)) {
        page_totals[position] = total;
    }
#else
    if (count > 0u) {
        int queue = queue_of(page.instance, Trigger(int(trigger)));
        uint first = imageLoad(queues, queue).y + page_totals[position] - total + before;
        for (uint i = 0u; i < count && first + i < TRIGGER_PLACES; ++i) {
            int texel = queue + 1 + 2 * int(first + i);
            imageStore(queues, texel, floatBitsToUint(vec4(firings[i].position, firings[i].moment)));
            imageStore(queues, texel + 1, floatBitsToUint(vec4(firings[i].up, firings[i].speed)));
        }
    }
#endif
}
