// Where a crowd lies thick, a particle is added to one pixel, and all of them are then spread by one kernel,
// which is their mean footprint. That is closer to the truth than quads that are not antialiased, at a fifth of the
// atomics. Thickness is judged from a sample of this frame's particles, in tiles.
#include "generated/constants"

const uint SAMPLES_A_PAGE = 8u;
const uint CROWD_PAGES = 8u;       // To a work group, so that the few particles that are not thick fill its threads.
const float WIDEST_SAMPLED = 0.36; // As a variance, in pixels. More would not fit a kernel of three.

// The sample's words: a count, two sums in fixed point, and then the count in each tile.
const int SAMPLE_COUNT = 0;
const int SAMPLE_VARIANCE = 1;
const int SAMPLE_STOPS = 2; // Of light above FAINTEST.
const float VARIANCE_UNITS = 256.0;
const float STOP_UNITS = 8.0;
const float FAINTEST = 1e-9;

// What is judged from it: two numbers, and then the most light that a particle in each tile may have.
const int MEAN_VARIANCE = 0;
const int TAP_UNITS = 1; // To a unit of light. So few that all of the crowd in one pixel would not wrap its sum.
const int FIRST_TILE = 3;

uniform vec2 tile_counts;

int index_of_tile(ivec2 tile) {
    tile = clamp(tile, ivec2(0), ivec2(tile_counts) - 1);
    return FIRST_TILE + tile.y * int(tile_counts.x) + tile.x;
}

int tile_at(vec2 pixel) {
    return index_of_tile(ivec2(pixel * (1.0 / float(THICKNESS_TILE))));
}

float judged(usamplerBuffer thickness, int index) {
    return uintBitsToFloat(texelFetch(thickness, index).x);
}
