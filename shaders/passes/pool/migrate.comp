// Copies the live pages into a new pool, for more capacity, other attributes or another number of instances. Each goes
// to the page of its rank. One work group per live page of the old pool.
#include "lib/pool/page_list.glsl"
#include "lib/pool/bookkeeping.glsl"
#include "lib/pool/slots.glsl"

layout(local_size_x = GROUP_SIZE) in;

READ_BUFFER(uvec4, old_list);
READ_BUFFER(uvec4, old_particles);
READ_BUFFER(uint, old_bookkeeping);
uniform uint old_first_page_word;
uniform uint old_streams;
UPLOADED_BUFFER(new_instances); // For each old instance: its new index, or -1.

WRITABLE_BUFFER(writeonly, uvec4, particles);
uniform uint streams;
UPLOADED_BUFFER(old_words); // For each word of a particle: its old index, or -1 if it is new.
uniform float step_ratio;         // New steps per old step.

uint old_word(uint page, uint slot, int word) {
    return word < 0 ? 0u : BUFFER_FETCH(old_particles, texel_of(page, slot, uint(word) / 4u, old_streams))[word & 3];
}

void main() {
    LivePage old = to_live_page(PAGE_LIST_ENTRY(old_list, WORK_GROUP_INDEX));
    int instance = int(UPLOADED_FETCH(new_instances, old.instance).x);
    old.filled = instance < 0 ? 0u : old.filled;
    uint page = uint(instance) * pages_per_instance + old.rank;
    for (uint slot = gl_LocalInvocationIndex; slot < old.filled; slot += GROUP_SIZE) {
        for (uint stream = 0u; stream < streams; ++stream) {
            ivec4 from = ivec4(UPLOADED_FETCH(old_words, stream));
            uvec4 words = uvec4(old_word(old.page, slot, from.x), old_word(old.page, slot, from.y),
                                old_word(old.page, slot, from.z), old_word(old.page, slot, from.w));
            float steps = uintBitsToFloat(words.w);
            if (stream == 0u && steps > 0.0) {
                words.w = floatBitsToUint(steps * step_ratio);
            }
            BUFFER_STORE(particles, texel_of(page, slot, stream, streams), words);
        }
    }
    if (gl_LocalInvocationIndex == 0u && old.filled > 0u) {
        PAGE_FIELD(page, filled) = old.filled;
        PAGE_FIELD(page, held) =
            BUFFER_FETCH(old_bookkeeping, old_first_page_word + old.page * PAGE_WORDS + PAGE_held).x;
    }
}
