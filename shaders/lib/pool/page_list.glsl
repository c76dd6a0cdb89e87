// A page list doubles as an indirect dispatch command. Its first texel holds the group counts and the list's length,
// and each work group takes one of the entries after the header. An instance's entries are consecutive.
#include "generated/constants"

// Long lists spill into a second dimension, because one dimension may be limited to 65,535 groups. An empty list still
// has one group, so that a pass can report that it is empty.
uvec4 list_header(uint count) {
    uint rows = count / 65535u + 1u;
    return uvec4(max((count + rows - 1u) / rows, 1u), rows, 1u, count);
}

#define WORK_GROUP_INDEX (gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x)

// Returns zeros for the few groups that fall past the end of the list.
#define PAGE_LIST_ENTRY(list, index)                                                                                   \
    ((index) < BUFFER_FETCH(list, 0).w ? BUFFER_FETCH(list, (index) + LIST_HEADER_TEXELS) : uvec4(0u))

struct LivePage {
    uint page;
    uint filled; // Slots from here on have not been written.
    uint instance;
    uint rank; // The page's index among its instance's pages, in birth order.
};

LivePage to_live_page(uvec4 entry) {
    return LivePage(entry.x, entry.y, entry.z, entry.w);
}
