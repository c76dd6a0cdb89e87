// Copies the places into their sorted order, and notes where each run of them begins and ends. One thread a slot.
#include "lib/bodies.glsl"
#include "lib/neighbours/grid.glsl"
#include "lib/pool/live.glsl"

layout(local_size_x = PAGE_SIZE) in;

layout(std430) writeonly buffer Spans {
    uint ends[]; // Two for each span.
};

layout(std430) writeonly buffer Places {
    uvec4 places[];
};

uniform usamplerBuffer pairs;

void note_ends(uint span, bvec2 is_end) {
    if (is_end.x) {
        ends[2u * span] = OWN_SLOT;
    }
    if (is_end.y) {
        ends[2u * span + 1u] = OWN_SLOT + 1u;
    }
}

void main() {
    int n = int(OWN_SLOT);
    int last = int(slot_count()) - 1;
    if (n > last) {
        return;
    }
    uvec2 pair = texelFetch(pairs, n).xy;
    places[2 * n] = uvec4(body_words(BODY_PLACE, pair.y).xyz, pair.y);
    places[2 * n + 1] = body_words(BODY_MOTION, pair.y);
    if (pair.x < whole_span_of(0u)) {
        uvec2 beside = uvec2(n > 0 ? texelFetch(pairs, n - 1).x : ~0u, n < last ? texelFetch(pairs, n + 1).x : ~0u);
        int shift = findMSB(grid_buckets);
        note_ends(pair.x, notEqual(beside, pair.xx));
        note_ends(whole_span_of(pair.x >> shift), notEqual(beside >> shift, pair.xx >> shift));
    }
}
