// Lists the live pages of a range of ranks. One work group.
#include "lib/pool/live_pages.glsl"
#include "lib/pool/slices.glsl"
#include "lib/render/instance_view.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer Selected {
    uvec4 header[LIST_HEADER_TEXELS];
    uvec4 selected[];
};

uniform uint first_rank;
uniform uint rank_count;

void main() {
    uint total = 0u;
    for (uint rank = first_rank; rank < first_rank + rank_count; ++rank) {
        SliceCounts counts = slice_counts(instance_of_rank(rank));
        for (uint page = gl_LocalInvocationIndex; page < counts.used; page += GROUP_SIZE) {
            selected[total + page] = PAGE_LIST_ENTRY(live_list, counts.list_first + page);
        }
        total += counts.used;
    }
    if (gl_LocalInvocationIndex == 0u) {
        header[0] = list_header(total);
    }
}
