// Gives each slot the key that it is sorted by, with the unseen last. One work group a live page.
#include "lib/stages/renderer.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(rg32ui) uniform writeonly uimageBuffer pairs;

layout(std430) buffer Counts {
    uint slots;
    uint seen;
};

uint key_of(Shown s) {
#if defined(BY_DEPTH)
    return ~ordered_bits(depth_of(s.position));
#elif defined(BY_STRAND)
    return s.strand.y;
#else
    return 0u;
#endif
}

void main() {
    uint position = LIST_POSITION;
    LivePage page = live_page(live_list, position);
    uint count = 0u;
    for (uint slot = gl_LocalInvocationIndex; position < list_length(live_list) && slot < PAGE_SIZE; slot += GROUP_SIZE) {
        Shown s = show_slot(page, slot);
#ifdef BY_STRAND
        bool drawn = s.alive && !s.culled; // A strip reaches part of the way to a point that is too young.
#else
        bool drawn = is_visible(s) && s.size > 0.0 && !s.culled && (s.weight > 0.0 || !can_thin());
#endif
        uint number = position * PAGE_SIZE + slot;
        imageStore(pairs, int(number), uvec4(drawn ? min(key_of(s), 0xFFFFFFFEu) : 0xFFFFFFFFu, number, 0u, 0u));
        count += uint(drawn);
    }
    if (count > 0u) {
        atomicAdd(seen, count);
    }
    if (position + gl_LocalInvocationIndex == 0u) {
        slots = list_length(live_list) * PAGE_SIZE;
    }
}
