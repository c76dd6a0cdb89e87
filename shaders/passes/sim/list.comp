// Lists every instance's live pages, and its pages with births, so that one dispatch or draw
// covers them all. One work group an instance.
#include "lib/math.glsl"
#include "lib/pool/lists.glsl"
#include "lib/pool/records.glsl"
#include "lib/scan.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer LiveList {
    uvec4 live_header;
    uvec4 live_pages[];
};

layout(std430) writeonly buffer BirthList {
    uvec4 birth_header;
    uvec4 birth_pages[];
};

layout(std430) writeonly buffer Windows {
    uvec4 window_groups;
};

shared uint most_used;

uint first_birth_rank(uint instance) {
    return slices[instance].births > 0u ? slices[instance].first_place / PAGE_SIZE : slices[instance].used;
}

void main() {
    uint instance = gl_WorkGroupID.x;
    uint thread = gl_LocalInvocationIndex;
    uint used = slices[instance].used;
    if (thread == 0u) {
        most_used = used;
    }
    barrier();

    uvec2 earlier = uvec2(0u);
    for (uint other = thread; other < instance; other += GROUP_SIZE) {
        earlier += slices[other].used - uvec2(0u, first_birth_rank(other));
        atomicMax(most_used, slices[other].used);
    }
    uint live_first;
    uint birth_first;
    group_scan(earlier.x, live_first);
    group_scan(earlier.y, birth_first);

    uint birth_rank = first_birth_rank(instance);
    for (uint rank = thread; rank < used; rank += GROUP_SIZE) {
        uint page = page_at(instance, rank);
        uvec4 entry = uvec4(page, pages[page].filled, instance, rank);
        live_pages[live_first + rank] = entry;
        if (rank >= birth_rank) {
            birth_pages[birth_first + rank - birth_rank] = entry;
        }
    }

    if (thread == 0u) {
        slices[instance].list_first = live_first;
        if (instance + 1u == gl_NumWorkGroups.x) {
            live_header = list_header(live_first + used);
            birth_header = list_header(birth_first + used - birth_rank);
            window_groups = uvec4(divide_up(most_used, WINDOW_PAGES), gl_NumWorkGroups.x, 1u, 0u);
        }
    }
}
