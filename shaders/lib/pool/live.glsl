// The emitter's live pages. A slot's number counts through them, so numbers rise with birth.
#include "lib/pool/lists.glsl"
#include "lib/pool/slots.glsl"

uniform usamplerBuffer live_list;

uint slot_count() {
    return list_length(live_list) * PAGE_SIZE;
}

LivePage page_of_slot(uint number) {
    return live_page(live_list, number / PAGE_SIZE);
}

// For a pass with one work group a live page, and one thread a slot.
#define OWN_SLOT (LIST_POSITION * PAGE_SIZE + gl_LocalInvocationIndex)
