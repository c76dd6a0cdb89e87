// Prefix sums across a work group of GROUP_SIZE threads. They assign offsets in a deterministic order, which an atomic
// counter would not.
#include "generated/constants"

uint saturating_add(uint a, uint b) {
    return min(a + b, 0x7FFFFFFFu);
}

// Waits for the whole work group, and for its writes to coherent buffers and images.
void wait_for_group() {
    groupMemoryBarrier();
    barrier();
}

const uint SCAN_RUN = 8u;
shared uint scan_values[GROUP_SIZE];
shared uint scan_run_sums[GROUP_SIZE / SCAN_RUN];

// Returns the sum of `value` over the threads before this one. The whole work group must call this. It sums within runs
// of threads and then over the runs, which takes two barriers where a scan by doubling takes a dozen.
uint group_scan(uint value, out uint total) {
    uint run = gl_LocalInvocationIndex / SCAN_RUN;
    uint place = gl_LocalInvocationIndex % SCAN_RUN;
    scan_values[gl_LocalInvocationIndex] = value;
    barrier();
    uint before = 0u;
    for (uint i = 0u; i < place; ++i) {
        before = saturating_add(before, scan_values[run * SCAN_RUN + i]);
    }
    if (place == SCAN_RUN - 1u) {
        scan_run_sums[run] = saturating_add(before, value);
    }
    barrier();
    total = 0u;
    for (uint i = 0u; i < GROUP_SIZE / SCAN_RUN; ++i) {
        before = i == run ? saturating_add(before, total) : before;
        total = saturating_add(total, scan_run_sums[i]);
    }
    return before;
}

// Divides `count` items among the threads, and returns this thread's half-open range.
uvec2 thread_range(uint count) {
    uint per_thread = (count + GROUP_SIZE - 1u) / GROUP_SIZE;
    return min(uvec2(gl_LocalInvocationIndex, gl_LocalInvocationIndex + 1u) * per_thread, count);
}
