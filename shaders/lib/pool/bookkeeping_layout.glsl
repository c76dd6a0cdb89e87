// The words of a pool's bookkeeping buffer: a slice for each instance, and then a record for each page.
#include "generated/constants"

// A slice is one instance's part of the pool. Mirrored in sim/pool.hpp.
const uint SLICE_alive = 0u;
const uint SLICE_dropped = 1u;
const uint SLICE_invalid = 2u;    // Particles removed for holding a NaN or an infinity.
const uint SLICE_overflowed = 3u; // Neighbour queries that had to skip some bodies.
const uint SLICE_next_birth = 4u; // The next birth number. Dropped births also consume numbers.
const uint SLICE_used = 5u;       // How many pages are in use. They are the first in the instance's order.
const uint SLICE_list_first = 6u; // Where those pages begin in the live list.
// This step's births.
const uint SLICE_births = 7u;
const uint SLICE_first_birth = 8u;
const uint SLICE_first_offset = 9u; // Where the first birth goes: its page's rank * PAGE_SIZE + its slot.
// For each spawner, a float: the fraction of a birth that a top-level emitter carries over.
const uint SLICE_remainders = 10u;

// Instance i owns the pages from i * pages_per_instance on.
const uint PAGE_filled = 0u; // Slots written so far.
const uint PAGE_held = 1u;   // Written slots that are not EMPTY.
// These are indexed by rank, not by page. An instance ranks its pages: first those in use, in birth order, and then the
// free ones. Both are relative to the instance's first page.
const uint PAGE_ranked_page = 2u;
const uint PAGE_next_ranked_page = 3u;
