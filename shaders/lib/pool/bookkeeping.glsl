// The pool's bookkeeping: per-instance counters, per-page counts, and the order of the pages.
#include "generated/constants"

// One instance's part of an emitter's pool. Mirrored in sim/pool.hpp.
struct Slice {
    uint alive;
    uint dropped;
    uint invalid;    // Particles removed for holding a NaN or an infinity.
    uint overflowed; // Neighbour queries that had to skip some bodies.
    uint next_birth; // The next birth number. Dropped births also consume numbers.
    uint used;       // How many pages are in use. They are the first in the instance's order.
    uint list_first; // Where those pages begin in the live list.

    // This step's births.
    uint births;
    uint first_birth;
    uint first_offset; // Where the first birth goes: its page's rank * PAGE_SIZE + its slot.

    float remainders[MAX_SPAWNERS]; // The fractions of a birth that a top-level emitter carries over.
};

// Instance i owns the pages from i * pages_per_instance on.
struct Page {
    uint filled; // Slots written so far.
    uint held;   // Written slots that are not EMPTY.
    // These are indexed by rank, not by page. An instance ranks its pages: first those in use, in birth order, and then
    // the free ones. Both are relative to the instance's first page.
    uint ranked_page;
    uint next_ranked_page;
};

layout(std430) coherent buffer Slices {
    Slice slices[];
};

layout(std430) coherent buffer Pages {
    Page pages[];
};

uniform uint pages_per_instance;

uint page_at(uint instance, uint rank) {
    uint first = instance * pages_per_instance;
    return first + pages[first + rank].ranked_page;
}

// The whole work group must call this. The free pages need no reordering, because no result depends on a page's address.
void reset_slice(uint instance) {
    if (gl_LocalInvocationIndex == 0u) {
        slices[instance].alive = slices[instance].dropped = slices[instance].invalid = 0u;
        slices[instance].overflowed = slices[instance].next_birth = slices[instance].used = 0u;
    }
    if (gl_LocalInvocationIndex < MAX_SPAWNERS) {
        slices[instance].remainders[gl_LocalInvocationIndex] = 0.0;
    }
}

void count_query_overflow(uint instance) {
    atomicAdd(slices[instance].overflowed, 1u);
}
