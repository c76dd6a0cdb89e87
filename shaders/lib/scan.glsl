// Sums across a work group of GROUP_SIZE threads. They place things in a fixed order, which an
// atomic counter would not.
#include "generated/constants"

// Counts stop at a cap instead of wrapping.
uint add_capped(uint a, uint b) {
    return min(a + b, 0x7FFFFFFFu);
}

shared uint scan_sums[GROUP_SIZE];

// The sum of `value` over the threads before this one. Every thread of the group must call it.
uint group_scan(uint value, out uint total) {
    uint thread = gl_LocalInvocationIndex;
    scan_sums[thread] = value;
    barrier();
    for (uint reach = 1u; reach < GROUP_SIZE; reach *= 2u) {
        value = add_capped(value, thread >= reach ? scan_sums[thread - reach] : 0u);
        barrier();
        scan_sums[thread] = value;
        barrier();
    }
    uint before = thread > 0u ? scan_sums[thread - 1u] : 0u;
    total = scan_sums[GROUP_SIZE - 1u];
    barrier();
    return before;
}

// This thread's share of `count` things: from x up to y.
uvec2 thread_share(uint count) {
    uint each = (count + GROUP_SIZE - 1u) / GROUP_SIZE;
    return min(uvec2(gl_LocalInvocationIndex, gl_LocalInvocationIndex + 1u) * each, count);
}
