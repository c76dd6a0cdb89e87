// Lists each body's neighbours, for all the iterations of a substep. One thread a slot, in the grid's order.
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
    uint count = 0u;
    FOR_EACH_NEIGHBOUR(other, search) {
        if (++count <= MOST_CONTACTS) {
            imageStore(contacts, int(count * body_count + own.w), uvec4(other.body));
        }
    }
    imageStore(contacts, int(own.w), uvec4(min(count, MOST_CONTACTS)));
    if (search.crowded || count > MOST_CONTACTS) {
        note_crowding(instance);
    }
}
