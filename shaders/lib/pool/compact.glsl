// Closes the gaps that dead particles leave, and keeps birth order. One work group takes WINDOW_PAGES consecutive pages
// of one instance, and moves their particles toward the first, in order. Registers are the only scratch space,
// so the pool is never copied. The pass must declare PARTICLE_STREAMS, and `particles` as a coherent buffer.
#include "lib/math/common.glsl"
#include "lib/pool/bookkeeping.glsl"
#include "lib/pool/slots.glsl"
#include "lib/compute/prefix_scan.glsl"

shared uint window[WINDOW_PAGES];

// More slots for each thread take fewer barriers, but lengthen a shader that is compiled for each emitter.
#ifdef ALLOCATES
const uint MOVES_PER_THREAD = 1u;
#else
const uint MOVES_PER_THREAD = SLOTS_PER_THREAD;
#endif
const uint MOVES_PER_GROUP = MOVES_PER_THREAD * GROUP_SIZE;

// Moves the particles in MOVES_PER_GROUP of the window's slots to those from `offset` on, and returns how many there were.
uint move_slots(uint from, uint offset) {
    uint page = window[from / PAGE_SIZE];
    uint first_slot = from % PAGE_SIZE + gl_LocalInvocationIndex * MOVES_PER_THREAD;
    bool kept[MOVES_PER_THREAD];
    uint count = 0u;
    for (uint i = 0u; i < MOVES_PER_THREAD; ++i) {
        int texel = texel_of(page, first_slot + i, 0u, PARTICLE_STREAMS);
        kept[i] = first_slot + i < PAGE_FIELD(page, filled) && BUFFER_LOAD(particles, texel).w != floatBitsToUint(EMPTY);
        count += uint(kept[i]);
    }
    uint total;
    offset += group_scan(count, total);

    for (uint stream = 0u; stream < PARTICLE_STREAMS; ++stream) {
        uvec4 scratch[MOVES_PER_THREAD];
        for (uint i = 0u; i < MOVES_PER_THREAD; ++i) {
            scratch[i] = BUFFER_LOAD(particles, texel_of(page, first_slot + i, stream, PARTICLE_STREAMS));
        }
        // A particle may be written to a slot that another thread is reading.
        wait_for_group();
        uint to = offset;
        for (uint i = 0u; i < MOVES_PER_THREAD; ++i) {
            if (kept[i]) {
                int texel = texel_of(window[to / PAGE_SIZE], to % PAGE_SIZE, stream, PARTICLE_STREAMS);
                BUFFER_STORE(particles, texel, scratch[i]);
                ++to;
            }
        }
    }
    return total;
}

// The whole work group must call this.
void compact_window(uint instance, uint first_rank) {
    uint thread = gl_LocalInvocationIndex;
    uint used = SLICE_FIELD(instance, used);
    uint page_count = min(used - min(first_rank, used), WINDOW_PAGES);

    uint held = 0u;
    if (thread < page_count) {
        window[thread] = page_at(instance, first_rank + thread);
        held = PAGE_FIELD(window[thread], held);
    }
    // One scan counts both the particles and, in its upper half, the pages that hold any.
    uint totals;
    group_scan(held + (min(held, 1u) << 16u), totals);
    uint occupied = totals >> 16u;
    uint needed = divide_up(totals & 0xFFFFu, PAGE_SIZE);

    bool short_of_pages = used + divide_up(SLICE_FIELD(instance, births), PAGE_SIZE) > pages_per_instance;
    bool sparse = 4u * needed <= 3u * occupied;
    uint pages_to_move = needed < occupied && (short_of_pages || sparse) ? page_count : 0u;

    uint placed = 0u;
    for (uint from = 0u; from < pages_to_move * PAGE_SIZE; from += MOVES_PER_GROUP) {
        placed += move_slots(from, placed);
    }
    if (thread < pages_to_move) {
        uint filled = min(placed - min(thread * PAGE_SIZE, placed), PAGE_SIZE);
        PAGE_FIELD(window[thread], filled) = PAGE_FIELD(window[thread], held) = filled;
    }
}
