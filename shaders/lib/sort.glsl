#include "generated/constants"
#include "lib/math.glsl"

const uint DIGITS = 1u << SORT_DIGIT_BITS;

uniform usamplerBuffer counts_of_pairs;

uint pair_count() {
    return texelFetch(counts_of_pairs, 0).x;
}

uint tile_count() {
    return divide_up(pair_count(), SORT_TILE);
}
