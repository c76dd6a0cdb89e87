// Finds each instance's run of the sorted pairs, and writes its draw command. One thread per instance. With
// IN_SLOT_ORDER there are no pairs, and one command draws every slot.
#include "lib/pool/live_pages.glsl"
#include "lib/render/draw_commands.glsl"

layout(local_size_x = GROUP_SIZE) in;

READ_BUFFER(uvec2, draw_order);
uniform uint rank_count; // Unless this is 1, the keys are ranks.

uint pairs_below(uint key) {
    uint low = 0u;
    for (uint high = slot_count(); low < high;) {
        uint middle = (low + high) / 2u;
        bool below = BUFFER_FETCH(draw_order, middle).x < key;
        low = below ? middle + 1u : low;
        high = below ? high : middle;
    }
    return low;
}

void main() {
    uint rank = gl_GlobalInvocationID.x;
    if (rank < rank_count) {
        bool is_last = rank + 1u == rank_count;
#ifdef IN_SLOT_ORDER
        uvec2 run = uvec2(0u, slot_count());
#else
        uvec2 run = uvec2(pairs_below(rank), pairs_below(is_last ? NOT_DRAWN : rank + 1u));
#endif
        write_command(rank, run.x, run.y - run.x);
        if (is_last) {
            visible_count = run.y;
        }
    }
}
