// Totals an instance's births, and drops those beyond its capacity. One work group an instance.
#include "lib/pool/records.glsl"
#include "lib/running_totals.glsl"

layout(local_size_x = GROUP_SIZE) in;

#ifdef HAS_PARENT
layout(std430) readonly buffer ParentSlices {
    Slice parent_slices[];
};
#endif

uniform uint capacity;
uniform uint brood;
uniform uint stays_full; // What lives for ever is meant to fill its room, and nothing is lost when it has.

void main() {
    uint instance = gl_WorkGroupID.x;
#ifdef HAS_PARENT
    uint first = parent_slices[instance].list_first;
    uint count = parent_slices[instance].used;
#else
    uint first = instance;
    uint count = 1u;
#endif
    uint wanted = accumulate_page_totals(first, count);

    if (gl_LocalInvocationIndex == 0u) {
        uint births = min(wanted, capacity - min(slices[instance].alive, capacity)) / brood * brood;
        slices[instance].births = births;
        slices[instance].dropped = add_capped(slices[instance].dropped, stays_full != 0u ? 0u : wanted - births);
        slices[instance].first_birth = slices[instance].next_birth;
        slices[instance].next_birth += wanted;
        slices[instance].source_first = first;
        slices[instance].source_pages = count;
    }
}
