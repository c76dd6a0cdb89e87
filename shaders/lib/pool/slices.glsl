// Reads a pool's slices (lib/pool/bookkeeping.glsl) as a buffer texture, in passes that do not change them.
#include "generated/constants"

struct SliceCounts {
    uint alive;
    uint dropped;
    uint used;
    uint list_first;
};

SliceCounts slice_counts(usamplerBuffer slices, uint instance) {
    int first = int(instance * SLICE_WORDS);
    return SliceCounts(texelFetch(slices, first).x, texelFetch(slices, first + 1).x, texelFetch(slices, first + 5).x,
                       texelFetch(slices, first + 6).x);
}
