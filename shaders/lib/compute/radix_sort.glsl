// The sizes that the radix sort passes in passes/sort share.
#include "generated/constants"
#include "lib/math/common.glsl"

const uint DIGITS = 1u << SORT_DIGIT_BITS;

READ_BUFFER(uint, pair_counts);

uint pair_count() {
    return BUFFER_FETCH(pair_counts, 0).x;
}

uint tile_count() {
    return divide_up(pair_count(), SORT_TILE);
}
