// The pool's books.
#include "generated/constants"

// One instance's share of an emitter's pool. Mirrored in sim/pool.hpp.
struct Slice {
    uint alive;
    uint dropped;
    uint invalid;    // Removed for holding a NaN or an infinity.
    uint crowded;    // Searches for neighbours that had to leave some out.
    uint next_birth; // The next birth number. Dropped births use theirs up.
    uint used;       // Pages in use: the first `used` in the instance's order.
    uint list_first; // Where those begin in the live list.

    // This step's births.
    uint births;
    uint first_birth;
    uint first_place; // Of the first: its page's rank × PAGE_SIZE + its slot.
    uint source_first;
    uint source_pages;

    float remainders[MAX_SPAWNERS]; // A top-level emitter's fractions of a birth.
};

struct Page {
    uint filled; // Slots written so far.
    uint held;   // Those among them that are not EMPTY.
};

layout(std430) buffer Slices {
    Slice slices[];
};

layout(std430) coherent buffer Pages {
    Page pages[];
};

// Instance i owns the pages from i × pages_per_instance on. Its part of this table ranks them:
// those in use in birth order, then the free ones. Entries count from the instance's first page.
layout(std430) coherent buffer Order {
    uint order[];
};

uniform uint pages_per_instance;

uint page_at(uint instance, uint rank) {
    uint first = instance * pages_per_instance;
    return first + order[first + rank];
}

void note_crowding(uint instance) {
    atomicAdd(slices[instance].crowded, 1u);
}
