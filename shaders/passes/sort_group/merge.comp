// Merges one member's quads into the group's order. A quad's place is the number of quads of all members that come
// before it, which binary searches find. One thread per quad.
#include "lib/pool/live_pages.glsl"
#include "lib/sort_group/members.glsl"
#include "lib/sort_group/records.glsl"

layout(local_size_x = PAGE_SIZE) in;

layout(r32ui) uniform writeonly uimageBuffer quad_order;

uniform usamplerBuffer records;
uniform usamplerBuffer group_commands;
uniform usamplerBuffer counts;
uniform uint member;
uniform uint first_quad;

uint quads_before(uvec2 quads, uint key, bool counts_ties) {
    uint low = 0u;
    for (uint high = quads.y; low < high;) {
        uint middle = (low + high) / 2u;
        uint other = texelFetch(records, texel_of_quad(quads.x + middle)).w;
        bool before = other < key || (other == key && counts_ties);
        low = before ? middle + 1u : low;
        high = before ? high : middle;
    }
    return low;
}

void main() {
    if (THREAD_SLOT < texelFetch(counts, 1).x) {
        uint quad = first_quad + THREAD_SLOT;
        uint key = texelFetch(records, texel_of_quad(quad)).w;
        uint rank = uint(uintBitsToFloat(texelFetch(records, texel_of_quad(quad) + 5).z));
        uint place = texelFetch(group_commands, int(rank)).z / vertices_per_quad;
        for (uint other = 0u; other < uint(MAX_SORT_GROUP_MEMBERS); ++other) {
            uvec2 quads = quads_of(other, rank);
            place += other == member ? quad - quads.x : quads_before(quads, key, other < member);
        }
        imageStore(quad_order, int(place), uvec4(quad));
    }
}
