#include "lib/scan.glsl"

layout(std430) buffer PageTotals {
    uint page_totals[];
};

// Turns a run of counts into running totals, and gives their sum. The whole group must call it.
uint accumulate_page_totals(uint first, uint count) {
    uvec2 share = first + thread_share(count);
    uint sum = 0u;
    for (uint i = share.x; i < share.y; ++i) {
        sum = add_capped(sum, page_totals[i]);
    }
    uint total;
    sum = group_scan(sum, total);
    for (uint i = share.x; i < share.y; ++i) {
        sum = add_capped(sum, page_totals[i]);
        page_totals[i] = sum;
    }
    return total;
}
