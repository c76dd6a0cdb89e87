// Copies the live pages into a new pool, after an edit that needs more room or other attributes.
// Each lands on the page of its rank. One work group a live page of the old pool.
#include "lib/pool/lists.glsl"
#include "lib/pool/records.glsl"
#include "lib/pool/slots.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform usamplerBuffer old_list;
uniform usamplerBuffer old_particles;
uniform usamplerBuffer old_pages;
uniform uint old_streams;

layout(rgba32ui) uniform writeonly uimageBuffer particles;
uniform uint streams;
uniform isamplerBuffer old_words; // For each word of a particle: where it was, or -1 if it is new.
uniform float step_ratio;         // New steps to an old one.

uint old_word(uint page, uint slot, int word) {
    return word < 0 ? 0u : texelFetch(old_particles, texel_of(page, slot, uint(word) / 4u, old_streams))[word & 3];
}

void main() {
    LivePage old = live_page(old_list, LIST_POSITION);
    uint page = old.instance * pages_per_instance + old.rank;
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
        pages[page] = Page(old.filled, texelFetch(old_pages, int(old.page)).y);
    }
}
