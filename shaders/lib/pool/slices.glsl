// Reads a pool's slices, in passes that do not change them.
#include "lib/pool/bookkeeping_layout.glsl"

READ_BUFFER(uint, slices);

struct SliceCounts {
    uint alive;
    uint dropped;
    uint used;
    uint list_first;
};

SliceCounts slice_counts(uint instance) {
    uint first = instance * SLICE_WORDS;
    return SliceCounts(BUFFER_FETCH(slices, first + SLICE_alive).x, BUFFER_FETCH(slices, first + SLICE_dropped).x,
                       BUFFER_FETCH(slices, first + SLICE_used).x, BUFFER_FETCH(slices, first + SLICE_list_first).x);
}
