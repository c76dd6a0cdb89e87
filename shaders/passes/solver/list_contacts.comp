// Lists each body's neighbours, for all the iterations of a substep. One thread per slot, in grid order.
#include "generated/stepping"
#include "lib/neighbours/search.glsl"
#include "lib/pool/live_pages.glsl"
#include "lib/pool/bookkeeping.glsl"

layout(local_size_x = PAGE_SIZE) in;

WRITABLE_BUFFER(writeonly, uint, contacts);

void main() {
    if (THREAD_SLOT >= slot_count()) {
        return;
    }
    uvec4 own = load_sorted_texel(2 * int(THREAD_SLOT));
    uint instance = page_of_slot(own.w).instance;
    NeighbourQuery query = neighbour_query_at(uintBitsToFloat(own.xyz), instance, own.w);
    if (THREAD_SLOT < query.instance_range.x || THREAD_SLOT >= query.instance_range.y) {
        return; // The body is absent.
    }
    float size = uintBitsToFloat(load_sorted_texel(2 * int(THREAD_SLOT) + 1).w);
    uint count = 0u;
    FOR_EACH_NEIGHBOUR(other, query) {
#ifndef SOLVES_LIQUID
        // The query radius suits the largest grains, and would fill a small grain's list with bodies that it cannot
        // touch.
        if (other.dist > 1.15 * 0.5 * (size + size_of(other))) {
            continue;
        }
#endif
        if (++count <= MAX_CONTACTS_PER_BODY) {
            BUFFER_STORE(contacts, count * body_count + own.w, other.body);
        }
    }
    BUFFER_STORE(contacts, own.w, min(count, MAX_CONTACTS_PER_BODY));
    if (query.overflowed || count > MAX_CONTACTS_PER_BODY) {
        count_query_overflow(instance);
    }
}
