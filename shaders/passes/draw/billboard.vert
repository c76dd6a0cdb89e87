// Vertex n is the nth marked particle.
#include "lib/draw/marks.glsl"
#include "lib/draw/project.glsl"
#include "lib/pool/lists.glsl"
#include "lib/search.glsl"

uniform usamplerBuffer page_totals;
uniform usamplerBuffer marks;

out Sprite vertex_sprite;

// Which bit is the nth that is set in a page's marks.
uint nth_mark(uint position, uint n) {
    uint index = 0u;
    uint word = texelFetch(marks, int(position * MARK_WORDS)).x;
    while (n >= uint(bitCount(word)) && index + 1u < MARK_WORDS) {
        n -= uint(bitCount(word));
        word = texelFetch(marks, int(position * MARK_WORDS + ++index)).x;
    }
    uint bit = 0u;
    for (uint width = 16u; width > 0u; width /= 2u) {
        bit += uint(bitCount(word & ((1u << (bit + width)) - 1u))) <= n ? width : 0u;
    }
    return index * 32u + bit;
}

void main() {
    Bin bin = find_bin(page_totals, 0u, list_length(live_list), uint(gl_VertexID));
    LivePage page = live_page(live_list, bin.index);
    uint slot = nth_mark(bin.index, bin.item);
    vertex_sprite = project(show_slot(page, slot));
}
