// The list of an emitter's live pages. A global slot is an index that counts through all of them, so within an instance
// global slots are in birth order.
#include "lib/pool/page_list.glsl"
#include "lib/pool/slots.glsl"

READ_BUFFER(uvec4, live_list);

uint live_page_count() {
    return BUFFER_FETCH(live_list, 0).w;
}

LivePage live_page(uint list_index) {
    return to_live_page(PAGE_LIST_ENTRY(live_list, list_index));
}

uint slot_count() {
    return live_page_count() * PAGE_SIZE;
}

LivePage page_of_slot(uint global_slot) {
    return live_page(global_slot / PAGE_SIZE);
}

// This thread's global slot, in a pass with one work group per live page and one thread per slot.
#define THREAD_SLOT (WORK_GROUP_INDEX * PAGE_SIZE + gl_LocalInvocationIndex)
