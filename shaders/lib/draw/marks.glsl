// A page's marks say which of its particles are left for the geometry shader, one bit each. Every
// thread of the splat pass owns SLOTS_PER_THREAD neighbouring bits.
#include "lib/pool/slots.glsl"

const uint MARK_WORDS = PAGE_SIZE / 32u;

uint slot_of_mark(uint bit) {
    return bit % SLOTS_PER_THREAD * GROUP_SIZE + bit / SLOTS_PER_THREAD;
}
