// Copies the live pages into a new pool, for more capacity, other attributes or another number of instances. Each goes
// to the page of its rank. One work group per live page of the old pool.
#include "lib/pool/page_list.glsl"
#include "lib/pool/bookkeeping.glsl"
#include "lib/pool/slots.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform usamplerBuffer old_list;
uniform usamplerBuffer old_particles;
uniform usamplerBuffer old_pages;
uniform uint old_streams;
uniform isamplerBuffer new_instances; // For each old instance: its new index, or -1.

layout(rgba32ui) uniform writeonly uimageBuffer particles;
uniform uint streams;
uniform isamplerBuffer old_words; // For each word of a particle: its old index, or -1 if it is new.
uniform float step_ratio;         // New steps per old step.

uint old_word(uint page, uint slot, int word) {
    return word < 0 ? 0u : texelFetch(old_particles, texel_of(page, slot, uint(word) / 4u, old_streams))[word & 3];
}

void main() {
    LivePage old = live_page(old_list, WORK_GROUP_INDEX);
    int instance = texelFetch(new_instances, int(old.instance)).x;
    old.filled = instance < 0 ? 0u : old.filled;
    uint page = uint(instance) * pages_per_instance + old.rank;
    for (uint slot = gl_LocalInvocationIndex; slot < old.filled; slot += GROUP_SIZE) {
        for (uint stream = 0u; stream < streams; ++stream) {
            ivec4 from = texelFetch(old_words, int(stream));
            uvec4 words = uvec4(old_word(old.page, slot, from.x), old_word(old.page, slot, from.y),
                                old_word(old.page, slot, from.z), old_word(old.page, slot, from.w));
            float steps = uintBitsToFloat(words.w);
            if (stream == 0u && steps > 0.0) {
                words.w = floatBitsToUint(steps * step_ratio);
            }
            imageStore(particles, texel_of(page, slot, stream, streams), words);
        }
    }
    if (gl_LocalInvocationIndex == 0u && old.filled > 0u) {
        pages[page].filled = old.filled;
        pages[page].held = texelFetch(old_pages, int(old.page)).y;
    }
}
