// The prefix sum over per-page counts, which gives each page its offset.
#include "lib/compute/prefix_scan.glsl"

layout(std430) coherent buffer PageTotals {
    uint page_totals[];
};

// Replaces a run of counts by their inclusive prefix sums, and returns the total. The whole work group must call this.
uint accumulate_page_totals(uint first, uint count) {
    uvec2 range = first + thread_range(count);
    uint sum = 0u;
    for (uint i = range.x; i < range.y; ++i) {
        sum = saturating_add(sum, page_totals[i]);
    }
    uint total;
    sum = group_scan(sum, total);
    for (uint i = range.x; i < range.y; ++i) {
        sum = saturating_add(sum, page_totals[i]);
        page_totals[i] = sum;
    }
    return total;
}
