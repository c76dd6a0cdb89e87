// Sorts key-value pairs by one digit of a stable radix sort. One work group per tile. It runs first with COUNTING, and
// again after scan_counts.comp has scanned the counts.
#include "lib/compute/radix_sort.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) buffer PageTotals {
    uint totals[]; // Ordered by digit, and then by tile.
};

WRITABLE_BUFFER(writeonly, uvec2, sorted);

READ_BUFFER(uvec2, pairs);
uniform uint shift;

shared uint offsets[DIGITS][GROUP_SIZE];

void main() {
    const uint PAIRS_PER_THREAD = SORT_TILE / GROUP_SIZE;
    uint thread = gl_LocalInvocationIndex;
    uint tile = gl_WorkGroupID.x;
    uint first = tile * SORT_TILE + thread * PAIRS_PER_THREAD;
    uint end = min(first + PAIRS_PER_THREAD, pair_count());

    // Each digit's count takes one byte, since it is at most PAIRS_PER_THREAD.
    uvec4 counts = uvec4(0u);
    for (uint i = first; i < end; ++i) {
        uint digit = BUFFER_FETCH(pairs, i).x >> shift & (DIGITS - 1u);
        counts += uvec4(equal(uvec4(digit / 4u), uvec4(0u, 1u, 2u, 3u))) << (digit % 4u * 8u);
    }
    for (uint digit = 0u; digit < DIGITS; ++digit) {
        offsets[digit][thread] = counts[digit / 4u] >> (digit % 4u * 8u) & 255u;
    }
    barrier();

    if (thread < DIGITS && tile < tile_count()) {
        uint entry = thread * tile_count() + tile;
#ifdef COUNTING
        uint offset = 0u;
#else
        uint offset = entry > 0u ? totals[entry - 1u] : 0u;
#endif
        for (uint other = 0u; other < GROUP_SIZE; ++other) {
            uint count = offsets[thread][other];
            offsets[thread][other] = offset;
            offset += count;
        }
#ifdef COUNTING
        totals[entry] = offset;
#endif
    }

#ifndef COUNTING
    barrier();
    for (uint i = first; i < end; ++i) {
        uvec2 pair = BUFFER_FETCH(pairs, i).xy;
        BUFFER_STORE(sorted, offsets[pair.x >> shift & (DIGITS - 1u)][thread]++, pair);
    }
#endif
}
