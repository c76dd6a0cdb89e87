// The pool's bookkeeping: per-instance counters, per-page counts, and the order of the pages.
#include "lib/pool/bookkeeping_layout.glsl"
#include "lib/pool/page_list.glsl"

layout(std430) coherent buffer Bookkeeping {
    uint bookkeeping[];
};

uniform uint pages_per_instance;
uniform uint first_page_word;

#define SLICE_FIELD(instance, field) bookkeeping[(instance) * SLICE_WORDS + SLICE_##field]
#define SLICE_REMAINDER(instance, spawner) bookkeeping[(instance) * SLICE_WORDS + SLICE_remainders + (spawner)]
#define PAGE_FIELD(page, field) bookkeeping[first_page_word + (page) * PAGE_WORDS + PAGE_##field]

uint page_at(uint instance, uint rank) {
    uint first = instance * pages_per_instance;
    return first + PAGE_FIELD(first + rank, ranked_page);
}

LivePage page_of_rank(uint instance, uint rank) {
    uint page = page_at(instance, rank);
    return LivePage(page, PAGE_FIELD(page, filled), instance, rank);
}

// The whole work group must call this. The free pages need no reordering, because no result depends on a page's address.
void reset_slice(uint instance) {
    if (gl_LocalInvocationIndex == 0u) {
        SLICE_FIELD(instance, alive) = SLICE_FIELD(instance, dropped) = SLICE_FIELD(instance, invalid) = 0u;
        SLICE_FIELD(instance, overflowed) = SLICE_FIELD(instance, next_birth) = SLICE_FIELD(instance, used) = 0u;
    }
    if (gl_LocalInvocationIndex < MAX_SPAWNERS) {
        SLICE_REMAINDER(instance, gl_LocalInvocationIndex) = 0u;
    }
}

void count_query_overflow(uint instance) {
    atomicAdd(SLICE_FIELD(instance, overflowed), 1u);
}
