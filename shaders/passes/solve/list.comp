// Lists each body's neighbours, for all the iterations of a substep. One thread a slot, in the grid's order.
#include "generated/stepping"
#include "lib/neighbours/search.glsl"
#include "lib/pool/live.glsl"
#include "lib/pool/records.glsl"

layout(local_size_x = PAGE_SIZE) in;

layout(r32ui) uniform writeonly uimageBuffer contacts;

void main() {
    if (OWN_SLOT >= slot_count()) {
        return;
    }
    uvec4 own = texelFetch(grid_places, 2 * int(OWN_SLOT));
    uint instance = page_of_slot(own.w).instance;
    Search search = search_about(uintBitsToFloat(own.xyz), instance, own.w);
    if (OWN_SLOT < search.whole.x || OWN_SLOT >= search.whole.y) {
        return; // It is absent.
    }
    float size = uintBitsToFloat(texelFetch(grid_places, 2 * int(OWN_SLOT) + 1).w);
    uint count = 0u;
    FOR_EACH_NEIGHBOUR(other, search) {
#ifndef SOLVES_LIQUID
        // The grid reaches as far as the largest grains need, and would fill a small one's list with strangers.
        if (other.apart > 1.15 * 0.5 * (size + size_of(other))) {
            continue;
        }
#endif
        if (++count <= MOST_CONTACTS) {
            imageStore(contacts, int(count * body_count + own.w), uvec4(other.body));
        }
    }
    imageStore(contacts, int(own.w), uvec4(min(count, MOST_CONTACTS)));
    if (search.crowded || count > MOST_CONTACTS) {
        note_crowding(instance);
    }
}
