// Finds a particle by its birth number.
#include "lib/particle.glsl"
#include "lib/pool/live.glsl"

const uint NO_SLOT = 0xFFFFFFFFu;

// Below zero if a slot comes before the particle, and zero if it holds it. Birth numbers wrap.
int order_of_slot(uint number, uint instance, uint birth) {
    LivePage page = page_of_slot(number);
    uint slot = min(number % PAGE_SIZE, max(page.filled, 1u) - 1u);
    int order = int(READ_PARTICLES(particles, texel_of(page.page, slot, 1u, PARTICLE_STREAMS)).w - birth);
    return page.instance != instance ? int(page.instance - instance) : order == 0 && number % PAGE_SIZE >= page.filled ? 1 : order;
}

// Gives the number of its slot, where it may lie dead, or NO_SLOT. A right `guess` spares the search.
uint find_slot(uint instance, uint birth, uint guess) {
    uint low = 0u;
    uint high = slot_count();
    for (uint tried = min(guess, high - 1u); low < high; tried = (low + high) / 2u) {
        int order = order_of_slot(tried, instance, birth);
        if (order == 0) {
            return tried;
        }
        low = order < 0 ? tried + 1u : low;
        high = order > 0 ? tried : high;
    }
    return NO_SLOT;
}
