// A woven shape makes all of its points at each birth, in order. Beside `apply`, it defines:
//     Link link_of(Parameters self, uint point, uint round)    given by the link's lower point alone
//     bool is_pinned(Parameters self, uint point)
//     ivec4 cross_of(Parameters self, uint point)    neighbours along, back, across and back across
//     Corner corner_of(Parameters self, uint point, int corner)    three for each triangle that it draws
// effect/broods.cpp says how many points, rounds and triangles each has.
#include "lib/emitter.glsl"

const int NO_POINT = -1;

// A tether only ever pulls, and only its own point, toward a pin of any number.
const uint STRETCH_LINK = 0u, SHEAR_LINK = 1u, BEND_LINK = 2u, TETHER = 3u;

struct Link {
    int other;
    uint kind;
};

struct Corner {
    int point;
    vec2 uv;
    float side; // Of a rope, which has no width of its own: -1 or 1. Otherwise 0.
};

uint point_of(uint birth) {
    return birth % emitter.brood;
}

#define WEAVE shape_values_0(BLANK_DRAW)
