// Queues the firings of one event module, in birth order. With WHOLE_INSTANCE, one work group takes all the pages of a
// resident instance. Otherwise there is one work group per live page, and the pass runs first with COUNTING, and again
// after reserve_triggers.comp has scanned the counts.
#define FIRES_TRIGGERS
#include "lib/effect/residents.glsl"
#include "lib/pool/live_pages.glsl"
#include "lib/pool/slices.glsl"
#include "lib/compute/prefix_scan.glsl"
#include "lib/stages/event.glsl"
#ifndef WHOLE_INSTANCE
#include "lib/compute/page_totals.glsl"
#endif

layout(local_size_x = GROUP_SIZE) in;

uniform uint event;
uniform uint trigger;
uniform uint appends; // Zero for the first module that fires this trigger in a step.

// Returns how many of a page's particles fired, and queues them from the index `first` on.
uint fire_page(LivePage page, uint first) {
    Instance instance = load_instance(page.instance);
    uvec2 range = thread_range(instance.stepping ? page.filled : 0u);
    Firing firings[SLOTS_PER_THREAD];
    uint count = 0u;
    for (uint slot = range.x; slot < range.y; ++slot) {
        firings[count] = firing_of(load_particle(page.page, slot, instance), event);
        count += uint(firings[count].fired);
    }
    uint total;
    first += group_scan(count, total);
#ifndef COUNTING
    int queue = trigger_queue_of(page.instance, Trigger(int(trigger)));
    for (uint i = 0u; i < count && first + i < MAX_TRIGGER_POSITIONS; ++i) {
        int texel = queue + 1 + 2 * int(first + i);
        BUFFER_STORE(trigger_queues, texel, floatBitsToUint(vec4(firings[i].position, firings[i].moment)));
        BUFFER_STORE(trigger_queues, texel + 1, floatBitsToUint(vec4(firings[i].up, firings[i].speed)));
    }
#endif
    return total;
}

void main() {
#ifdef WHOLE_INSTANCE
    uint instance = resident_instance(gl_WorkGroupID.x);
    SliceCounts counts = slice_counts(instance);
    int queue = trigger_queue_of(instance, Trigger(int(trigger)));
    uint fired = appends * BUFFER_LOAD(trigger_queues, queue).x;
    for (uint rank = 0u; rank < counts.used; ++rank) {
        fired += fire_page(live_page(counts.list_first + rank), fired);
    }
    wait_for_group();
    if (gl_LocalInvocationIndex == 0u && load_instance(instance).stepping) {
        BUFFER_STORE(trigger_queues, queue, uvec4(fired, 0u, 0u, 0u));
    }
#else
    uint list_index = WORK_GROUP_INDEX;
    LivePage page = live_page(list_index);
#ifdef COUNTING
    uint total = fire_page(page, 0u);
    if (gl_LocalInvocationIndex == 0u && page.filled > 0u) {
        page_totals[list_index] = total;
    }
#else
    uint queued = BUFFER_LOAD(trigger_queues, trigger_queue_of(page.instance, Trigger(int(trigger)))).y;
    fire_page(page, queued + (page.rank > 0u ? page_totals[list_index - 1u] : 0u));
#endif
#endif
}
