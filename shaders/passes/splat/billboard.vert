// Projects the particles that splat.comp left for the geometry shader. Vertex n is the nth set bit of the quad masks.
#include "lib/splat/quad_mask.glsl"
#include "lib/splat/project.glsl"
#include "lib/splat/sprite_point.glsl"
#include "lib/pool/live_pages.glsl"
#include "lib/compute/find_bin.glsl"

READ_BUFFER(uint, page_totals);
READ_BUFFER(uint, quad_masks);

#define PAGE_TOTAL_AT(index) BUFFER_FETCH(page_totals, index).x
DEFINE_FIND_BIN(find_page, PAGE_TOTAL_AT)

// Returns the slot of the nth set bit in a page's mask.
uint nth_set_bit(uint list_index, uint n) {
    uint index = 0u;
    uint word = BUFFER_FETCH(quad_masks, list_index * QUAD_MASK_WORDS).x;
    while (n >= uint(bitCount(word)) && index + 1u < QUAD_MASK_WORDS) {
        n -= uint(bitCount(word));
        word = BUFFER_FETCH(quad_masks, list_index * QUAD_MASK_WORDS + ++index).x;
    }
    uint bit = 0u;
    for (uint width = 16u; width > 0u; width /= 2u) {
        bit += uint(bitCount(word & ((1u << (bit + width)) - 1u))) <= n ? width : 0u;
    }
    return index * 32u + bit;
}

PointData make_point(int n) {
    Bin bin = find_page(0u, live_page_count(), uint(n));
    LivePage page = live_page(bin.index);
    uint slot = nth_set_bit(bin.index, bin.item);
    return project(load_render_particle(page, slot));
}

#include "lib/expansion/vertex_main.glsl"
