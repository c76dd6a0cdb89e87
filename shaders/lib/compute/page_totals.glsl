// The prefix sum over per-page counts, which gives each page its offset.
#include "lib/compute/prefix_scan.glsl"

// A pass that keeps the counts in another buffer defines these two macros first.
#ifndef LOAD_PAGE_TOTAL
layout(std430) coherent buffer PageTotals {
    uint page_totals[];
};

#define LOAD_PAGE_TOTAL(index) page_totals[index]
#define STORE_PAGE_TOTAL(index, total) page_totals[index] = total
#endif

// Replaces a run of counts by their inclusive prefix sums, and returns the total. The whole work group must call this.
uint accumulate_page_totals(uint first, uint count) {
    uvec2 range = first + thread_range(count);
    uint sum = 0u;
    for (uint i = range.x; i < range.y; ++i) {
        sum = saturating_add(sum, LOAD_PAGE_TOTAL(i));
    }
    uint total;
    sum = group_scan(sum, total);
    for (uint i = range.x; i < range.y; ++i) {
        sum = saturating_add(sum, LOAD_PAGE_TOTAL(i));
        STORE_PAGE_TOTAL(i, sum);
    }
    return total;
}
