// Frees an instance's empty pages, and reserves slots for its births. The whole work group must call these functions.
#include "lib/math/common.glsl"
#include "lib/pool/bookkeeping.glsl"
#include "lib/compute/prefix_scan.glsl"

// Moves the empty pages behind the others, which keep their order. Returns how many pages stay in use.
uint free_empty_pages(uint instance) {
    uint first = instance * pages_per_instance;
    uvec2 range = thread_range(SLICE_FIELD(instance, used));
    uint thread_count = 0u;
    for (uint rank = range.x; rank < range.y; ++rank) {
        thread_count += min(PAGE_FIELD(page_at(instance, rank), held), 1u);
    }
    uint kept;
    uint kept_before = group_scan(thread_count, kept);
    for (uint rank = range.x; rank < range.y; ++rank) {
        uint page = page_at(instance, rank);
        uint next_rank = PAGE_FIELD(page, held) > 0u ? kept_before++ : kept + rank - kept_before;
        PAGE_FIELD(first + next_rank, next_ranked_page) = page - first;
    }
    wait_for_group();
    for (uint rank = range.x; rank < range.y; ++rank) {
        PAGE_FIELD(first + rank, ranked_page) = PAGE_FIELD(first + rank, next_ranked_page);
    }
    wait_for_group();
    return kept;
}

void allocate_births(uint instance) {
    uint kept = free_empty_pages(instance);

    uint first_offset = kept > 0u ? (kept - 1u) * PAGE_SIZE + PAGE_FIELD(page_at(instance, kept - 1u), filled) : 0u;
    uint admitted = SLICE_FIELD(instance, births);
    uint births = min(admitted, pages_per_instance * PAGE_SIZE - first_offset);
    uint end_offset = first_offset + births;
    uint used = divide_up(end_offset, PAGE_SIZE);
    wait_for_group();

    for (uint rank = first_offset / PAGE_SIZE + gl_LocalInvocationIndex; rank < used; rank += GROUP_SIZE) {
        uint page = page_at(instance, rank);
        uint holes = rank < kept ? PAGE_FIELD(page, filled) - PAGE_FIELD(page, held) : 0u;
        uint filled = min(end_offset - rank * PAGE_SIZE, PAGE_SIZE);
        PAGE_FIELD(page, filled) = filled;
        PAGE_FIELD(page, held) = filled - holes;
    }
    if (gl_LocalInvocationIndex == 0u) {
        SLICE_FIELD(instance, used) = used;
        SLICE_FIELD(instance, births) = births;
        SLICE_FIELD(instance, first_offset) = first_offset;
        SLICE_FIELD(instance, alive) += births;
        SLICE_FIELD(instance, dropped) = saturating_add(SLICE_FIELD(instance, dropped), admitted - births);
    }
    wait_for_group();
}
