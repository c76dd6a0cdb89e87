// Frees an instance's empty pages and reserves slots for its births. One work group an instance.
#include "lib/math.glsl"
#include "lib/pool/records.glsl"
#include "lib/scan.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) coherent buffer NextOrder {
    uint next_order[];
};

void wait_for_group() {
    memoryBarrierBuffer();
    barrier();
}

// Moves the empty pages behind the others, which keep their order. Gives how many stay in use.
uint free_empty_pages(uint instance) {
    uint first = instance * pages_per_instance;
    uvec2 share = thread_share(slices[instance].used);
    uint mine = 0u;
    for (uint rank = share.x; rank < share.y; ++rank) {
        mine += min(pages[page_at(instance, rank)].held, 1u);
    }
    uint kept;
    uint kept_before = group_scan(mine, kept);
    for (uint rank = share.x; rank < share.y; ++rank) {
        uint page = page_at(instance, rank);
        uint next_rank = pages[page].held > 0u ? kept_before++ : kept + rank - kept_before;
        next_order[first + next_rank] = page - first;
    }
    wait_for_group();
    for (uint rank = share.x; rank < share.y; ++rank) {
        order[first + rank] = next_order[first + rank];
    }
    wait_for_group();
    return kept;
}

void main() {
    uint instance = gl_WorkGroupID.x;
    uint kept = free_empty_pages(instance);

    uint first_place = kept > 0u ? (kept - 1u) * PAGE_SIZE + pages[page_at(instance, kept - 1u)].filled : 0u;
    uint admitted = slices[instance].births;
    uint births = min(admitted, pages_per_instance * PAGE_SIZE - first_place);
    uint end_place = first_place + births;
    uint used = divide_up(end_place, PAGE_SIZE);
    wait_for_group();

    for (uint rank = first_place / PAGE_SIZE + gl_LocalInvocationIndex; rank < used; rank += GROUP_SIZE) {
        uint page = page_at(instance, rank);
        Page before = rank < kept ? pages[page] : Page(0u, 0u);
        uint filled = min(end_place - rank * PAGE_SIZE, PAGE_SIZE);
        pages[page] = Page(filled, before.held + filled - before.filled);
    }
    if (gl_LocalInvocationIndex == 0u) {
        slices[instance].used = used;
        slices[instance].births = births;
        slices[instance].first_place = first_place;
        slices[instance].alive += births;
        slices[instance].dropped = add_capped(slices[instance].dropped, admitted - births);
    }
}
