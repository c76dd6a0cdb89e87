// Lists the live pages of all instances, so that one dispatch covers them all. With LISTS_BIRTHS, a second list holds
// the pages that receive births. The pass must have one work group per resident instance. Instances come in the order
// in which their groups arrive, on which no result depends.
#include "lib/pool/page_list.glsl"
#include "lib/pool/bookkeeping.glsl"
#include "lib/compute/atomic_order.glsl"
#include "lib/compute/prefix_scan.glsl"

layout(std430) coherent buffer LiveList {
    uvec4 live_header;
    // These are zero between passes.
    uint live_count;
    uint birth_count;
    uint finished_groups;
    uvec4 live_pages[];
};

#ifdef LISTS_BIRTHS
#include "lib/spawn/birth_buffer.glsl"
#endif

shared uvec2 list_offsets;

// Returns `used` if there are no births.
uint first_birth_rank(uint instance) {
    return SLICE_FIELD(instance, births) > 0u ? SLICE_FIELD(instance, first_offset) / PAGE_SIZE
                                              : SLICE_FIELD(instance, used);
}

void list_pages(uint instance) {
    uint used = SLICE_FIELD(instance, used);
    uint birth_rank = min(first_birth_rank(instance), used);
    if (gl_LocalInvocationIndex == 0u) {
        list_offsets = uvec2(atomicAdd(live_count, used), atomicAdd(birth_count, used - birth_rank));
        SLICE_FIELD(instance, list_first) = list_offsets.x;
        if (atomicAdd(finished_groups, one_after(list_offsets.x | list_offsets.y)) + 1u == gl_NumWorkGroups.x) {
            finished_groups = 0u;
            live_header = list_header(atomicExchange(live_count, 0u));
            uvec4 birth_header = list_header(atomicExchange(birth_count, 0u));
#ifdef LISTS_BIRTHS
            for (int word = 0; word < 4; ++word) {
                BUFFER_STORE(birth_buffer, word, birth_header[word]);
            }
#endif
        }
    }
    wait_for_group();

    for (uint rank = gl_LocalInvocationIndex; rank < used; rank += GROUP_SIZE) {
        LivePage page = page_of_rank(instance, rank);
        live_pages[list_offsets.x + rank] = uvec4(page.page, page.filled, instance, rank);
#ifdef LISTS_BIRTHS
        if (rank >= birth_rank) {
            uint word = birth_page_word(list_offsets.y + rank - birth_rank);
            BUFFER_STORE(birth_buffer, word, instance);
            BUFFER_STORE(birth_buffer, word + 1u, rank);
        }
#endif
    }
}
