// Merges one member's quads into the group's order. A quad's place is the number of quads of all members that come
// before it, which binary searches find. One thread per quad.
#include "lib/pool/live_pages.glsl"
#include "lib/sort_group/members.glsl"
#include "lib/sort_group/records.glsl"

layout(local_size_x = PAGE_SIZE) in;

WRITABLE_BUFFER(writeonly, uint, quad_order);

READ_BUFFER(uvec4, records);
READ_BUFFER(uvec4, group_commands);
READ_BUFFER(uint, counts);
uniform uint member;
uniform uint first_quad;

uint quads_before(uvec2 quads, uint key, bool counts_ties) {
    uint low = 0u;
    for (uint high = quads.y; low < high;) {
        uint middle = (low + high) / 2u;
        uint other = BUFFER_FETCH(records, texel_of_quad(quads.x + middle)).w;
        bool before = other < key || (other == key && counts_ties);
        low = before ? middle + 1u : low;
        high = before ? high : middle;
    }
    return low;
}

void main() {
    if (THREAD_SLOT < BUFFER_FETCH(counts, 1).x) {
        uint quad = first_quad + THREAD_SLOT;
        uint key = BUFFER_FETCH(records, texel_of_quad(quad)).w;
        uint rank = uint(uintBitsToFloat(BUFFER_FETCH(records, texel_of_quad(quad) + 5).z));
        uint place = BUFFER_FETCH(group_commands, rank).z / vertices_per_quad;
        for (uint other = 0u; other < uint(MAX_SORT_GROUP_MEMBERS); ++other) {
            uvec2 quads = quads_of(other, rank);
            place += other == member ? quad - quads.x : quads_before(quads, key, other < member);
        }
        BUFFER_STORE(quad_order, place, quad);
    }
}
