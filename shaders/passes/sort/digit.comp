// One digit of a stable radix sort of pairs by their x. One work group a tile. It runs first with
// COUNTING, and again once sort/total.comp has totalled the counts.
#include "lib/sort.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) buffer PageTotals {
    uint totals[]; // By digit, then by tile.
};

layout(rg32ui) uniform writeonly uimageBuffer sorted;

uniform usamplerBuffer pairs;
uniform uint shift;

shared uint places[DIGITS][GROUP_SIZE];

void main() {
    const uint EACH = SORT_TILE / GROUP_SIZE;
    uint thread = gl_LocalInvocationIndex;
    uint tile = gl_WorkGroupID.x;
    uint first = tile * SORT_TILE + thread * EACH;
    uint end = min(first + EACH, pair_count());

    // A byte for each digit's count, which is at most EACH.
    uvec4 counts = uvec4(0u);
    for (uint i = first; i < end; ++i) {
        uint digit = texelFetch(pairs, int(i)).x >> shift & (DIGITS - 1u);
        counts += uvec4(equal(uvec4(digit / 4u), uvec4(0u, 1u, 2u, 3u))) << (digit % 4u * 8u);
    }
    for (uint digit = 0u; digit < DIGITS; ++digit) {
        places[digit][thread] = counts[digit / 4u] >> (digit % 4u * 8u) & 255u;
    }
    barrier();

    if (thread < DIGITS && tile < tile_count()) {
        uint entry = thread * tile_count() + tile;
#ifdef COUNTING
        uint place = 0u;
#else
        uint place = entry > 0u ? totals[entry - 1u] : 0u;
#endif
        for (uint other = 0u; other < GROUP_SIZE; ++other) {
            uint count = places[thread][other];
            places[thread][other] = place;
            place += count;
        }
#ifdef COUNTING
        totals[entry] = place;
#endif
    }

#ifndef COUNTING
    barrier();
    for (uint i = first; i < end; ++i) {
        uvec4 pair = texelFetch(pairs, int(i));
        imageStore(sorted, int(places[pair.x >> shift & (DIGITS - 1u)][thread]++), pair);
    }
#endif
}
