// Finds a particle by its birth number, with a binary search of the live pages.
#include "lib/pool/particle.glsl"
#include "lib/pool/live_pages.glsl"

const uint NO_SLOT = 0xFFFFFFFFu;

// Returns a negative number if the slot comes before the particle, and zero if it holds it. Birth numbers wrap.
int compare_slot(uint global_slot, uint instance, uint birth) {
    LivePage page = page_of_slot(global_slot);
    uint slot = min(global_slot % PAGE_SIZE, max(page.filled, 1u) - 1u);
    int order = int(READ_PARTICLES(particles, texel_of(page.page, slot, 1u, PARTICLE_STREAMS)).w - birth);
    return page.instance != instance || (order == 0 && global_slot % PAGE_SIZE >= page.filled) ? 1 : order;
}

// Returns the global slot of the particle that was born `ahead` births after the one in `own_slot`, or NO_SLOT. It may
// be dead.
uint find_slot(uint own_slot, uint own_birth, uint ahead) {
    LivePage own = page_of_slot(own_slot);
    uint low = (own_slot / PAGE_SIZE - own.rank) * PAGE_SIZE;
    uint high = slot_count();
    for (uint probe = clamp(own_slot + ahead, low, high - 1u); low < high; probe = (low + high) / 2u) {
        int order = compare_slot(probe, own.instance, own_birth + ahead);
        if (order == 0) {
            return probe;
        }
        low = order < 0 ? probe + 1u : low;
        high = order > 0 ? probe : high;
    }
    return NO_SLOT;
}
