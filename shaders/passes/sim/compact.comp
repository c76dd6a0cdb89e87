// Closes the gaps that the dead leave, keeping birth order. One work group takes WINDOW_PAGES
// consecutive pages of one instance, and moves their particles toward the first, a page at a time.
// Registers are the only scratch space, so the pool is never copied.
#include "lib/math.glsl"
#include "lib/pool/records.glsl"
#include "lib/pool/slots.glsl"
#include "lib/scan.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(rgba32ui) uniform coherent uimageBuffer particles;
uniform uint streams;

shared uint window[WINDOW_PAGES];

// Moves one page's particles to the places from `place` on, and gives how many there were.
uint move_page(uint page, uint place) {
    uint first_slot = gl_LocalInvocationIndex * SLOTS_PER_THREAD;
    bool kept[SLOTS_PER_THREAD];
    uint count = 0u;
    for (uint i = 0u; i < SLOTS_PER_THREAD; ++i) {
        kept[i] = first_slot + i < pages[page].filled &&
                  imageLoad(particles, texel_of(page, first_slot + i, 0u, streams)).w != floatBitsToUint(EMPTY);
        count += uint(kept[i]);
    }
    uint total;
    place += group_scan(count, total);

    for (uint stream = 0u; stream < streams; ++stream) {
        uvec4 scratch[SLOTS_PER_THREAD];
        for (uint i = 0u; i < SLOTS_PER_THREAD; ++i) {
            scratch[i] = imageLoad(particles, texel_of(page, first_slot + i, stream, streams));
        }
        // A particle may land where another thread's lay.
        memoryBarrierImage();
        barrier();
        uint to = place;
        for (uint i = 0u; i < SLOTS_PER_THREAD; ++i) {
            if (kept[i]) {
                int texel = texel_of(window[to / PAGE_SIZE], to % PAGE_SIZE, stream, streams);
                imageStore(particles, texel, scratch[i]);
                ++to;
            }
        }
    }
    return total;
}

void main() {
    uint instance = gl_WorkGroupID.y;
    uint thread = gl_LocalInvocationIndex;
    uint used = slices[instance].used;
    uint first_rank = gl_WorkGroupID.x * WINDOW_PAGES;
    uint page_count = min(used - min(first_rank, used), WINDOW_PAGES);

    uint held = 0u;
    if (thread < page_count) {
        window[thread] = page_at(instance, first_rank + thread);
        held = pages[window[thread]].held;
    }
    // One scan counts both the particles and, in its upper half, the pages that hold any.
    uint totals;
    group_scan(held + (min(held, 1u) << 16u), totals);
    uint occupied = totals >> 16u;
    uint needed = divide_up(totals & 0xFFFFu, PAGE_SIZE);

    bool short_of_room = used + divide_up(slices[instance].births, PAGE_SIZE) > pages_per_instance;
    bool sparse = 4u * needed <= 3u * occupied;
    uint pages_to_move = needed < occupied && (short_of_room || sparse) ? page_count : 0u;

    uint placed = 0u;
    for (uint i = 0u; i < pages_to_move; ++i) {
        placed += move_page(window[i], placed);
    }
    if (thread < pages_to_move) {
        uint filled = min(placed - min(thread * PAGE_SIZE, placed), PAGE_SIZE);
        pages[window[thread]] = Page(filled, filled);
    }
}
