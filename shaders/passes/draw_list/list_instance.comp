// Builds the whole draw list of a small pool in one dispatch. One work group per instance, by rank. Instances come in
// the order in which their groups arrive, which no image depends on, because each has its own command.
#include "lib/compute/atomic_order.glsl"
#include "lib/compute/prefix_scan.glsl"
#include "lib/render/draw_commands.glsl"
#include "lib/render/draw_order.glsl"

layout(local_size_x = GROUP_SIZE) in;

WRITABLE_BUFFER(writeonly, uvec2, pairs);

shared uint first_pair;

// Reserves `count` pairs, and returns the first. The whole work group must call this.
uint reserve_pairs(uint count) {
    if (gl_LocalInvocationIndex == 0u) {
        first_pair = atomicAdd(listed_so_far, count);
        write_command(gl_WorkGroupID.x, first_pair, count);
        if (atomicAdd(finished_groups, one_after(first_pair)) + 1u == gl_NumWorkGroups.x) {
            finished_groups = 0u;
            visible_count = atomicExchange(listed_so_far, 0u);
        }
    }
    barrier();
    return first_pair;
}

#if defined(BY_DEPTH) || defined(BY_STRIP)

shared uint drawn_count;
shared uvec2 sorted[MAX_GROUP_SORT];

// A bitonic sort in which every comparison runs upward, so that it needs no padding. Equal keys go by slot.
void sort_pairs(uint count) {
    for (uint block = 2u; block < 2u * count; block *= 2u) {
        for (uint stride = block / 2u; stride > 0u; stride /= 2u) {
            for (uint n = gl_LocalInvocationIndex; n < count; n += GROUP_SIZE) {
                uint other = n ^ (2u * stride == block ? block - 1u : stride);
                if (other > n && other < count) {
                    uvec2 a = sorted[n];
                    uvec2 b = sorted[other];
                    if (a.x > b.x || (a.x == b.x && a.y > b.y)) {
                        sorted[n] = b;
                        sorted[other] = a;
                    }
                }
            }
            barrier();
        }
    }
}

void list_slots(uint first_slot, uint slots) {
    if (gl_LocalInvocationIndex == 0u) {
        drawn_count = 0u;
    }
    barrier();
    for (uint slot = first_slot + gl_LocalInvocationIndex; slot < first_slot + slots; slot += GROUP_SIZE) {
        RenderParticle s = load_render_particle(slot);
        if (is_drawn(s)) {
            sorted[min(atomicAdd(drawn_count, 1u), MAX_GROUP_SORT - 1u)] = uvec2(sort_key(s), slot);
        }
    }
    barrier();
    uint count = min(drawn_count, MAX_GROUP_SORT);
    sort_pairs(count);
    uint first = reserve_pairs(count);
    for (uint n = gl_LocalInvocationIndex; n < count; n += GROUP_SIZE) {
        BUFFER_STORE(pairs, first + n, sorted[n]);
    }
}

#else

shared uint drawn_bits[MAX_GROUP_LIST_PAGES * PAGE_SIZE / 32u];

void list_slots(uint first_slot, uint slots) {
    uvec2 words = thread_range(slots / 32u);
    for (uint word = words.x; word < words.y; ++word) {
        drawn_bits[word] = 0u;
    }
    barrier();
    for (uint n = gl_LocalInvocationIndex; n < slots; n += GROUP_SIZE) {
        if (is_drawn(load_render_particle(first_slot + n))) {
            atomicOr(drawn_bits[n / 32u], 1u << n % 32u);
        }
    }
    barrier();
    uint own = 0u;
    for (uint word = words.x; word < words.y; ++word) {
        own += uint(bitCount(drawn_bits[word]));
    }
    uint count;
    uint next = group_scan(own, count);
    next += reserve_pairs(count);
    for (uint word = words.x; word < words.y; ++word) {
        for (uint bits = drawn_bits[word]; bits != 0u; bits &= bits - 1u) {
            BUFFER_STORE(pairs, next++, uvec2(0u, first_slot + 32u * word + uint(findLSB(bits))));
        }
    }
}

#endif

void main() {
    SliceCounts counts = slice_counts(instance_of_rank(gl_WorkGroupID.x));
    list_slots(counts.list_first * PAGE_SIZE, counts.used * PAGE_SIZE);
}
