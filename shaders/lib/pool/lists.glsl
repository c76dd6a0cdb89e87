// A list of pages is a dispatch: its first texel holds the group counts and the list's length, and
// each work group takes one of the entries that follow.

// Long lists spill into a second dimension, because one may hold only 65,535 groups.
uvec4 list_header(uint count) {
    uint rows = count / 65535u + 1u;
    return uvec4((count + rows - 1u) / rows, rows, 1u, count);
}

#define LIST_POSITION (gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x)

uint list_length(usamplerBuffer list) {
    return texelFetch(list, 0).w;
}

// Zeros for the few groups that fall past the end.
uvec4 list_entry(usamplerBuffer list, uint position) {
    return position < list_length(list) ? texelFetch(list, int(position) + 1) : uvec4(0u);
}

struct LivePage {
    uint page;
    uint filled; // Slots from here on have not been written.
    uint instance;
    uint rank; // Its place among the instance's pages, in birth order.
};

LivePage live_page(usamplerBuffer list, uint position) {
    uvec4 entry = list_entry(list, position);
    return LivePage(entry.x, entry.y, entry.z, entry.w);
}
