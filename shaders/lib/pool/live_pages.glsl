// The list of an emitter's live pages. A global slot is an index that counts through all of them, so within an instance
// global slots are in birth order.
#include "lib/pool/page_list.glsl"
#include "lib/pool/slots.glsl"

uniform usamplerBuffer live_list;

uint slot_count() {
    return list_length(live_list) * PAGE_SIZE;
}

LivePage page_of_slot(uint global_slot) {
    return live_page(live_list, global_slot / PAGE_SIZE);
}

// This thread's global slot, in a pass with one work group per live page and one thread per slot.
#define THREAD_SLOT (WORK_GROUP_INDEX * PAGE_SIZE + gl_LocalInvocationIndex)
