// One semi-Lagrangian sweep of the detail's texture coordinates. One thread per cell.
#include "lib/gas/detail.glsl"
#include "lib/gas/sweep.glsl"

void main() {
    ivec3 cell = thread_position(CELLS);
    Instance instance = thread_instance(CELLS);
    if (!is_within(cell, CELLS) || !is_solved(instance)) {
        return;
    }
    choose_axis(instance);
    float back = -0.5 * (courant_number(instance.index, cell) + courant_number(instance.index, cell + along));
    ivec3 lower = cell + along * int(floor(back));
    mat2x3 offsets = unpack_offsets(BUFFER_FETCH(before, cell_texel(instance.index, lower))) * (1.0 - fract(back)) +
                     unpack_offsets(BUFFER_FETCH(before, cell_texel(instance.index, lower + along))) * fract(back);
    uvec2 ages = detail_ticks(instance.tick) % detail_steps;
    for (int set = 0; set < 2; ++set) {
        offsets[set] = clamp(offsets[set] * float(ages[set] + sweep > 0u) + vec3(along) * back * CELL_WIDTH, -6e4, 6e4);
    }
    BUFFER_STORE(after, cell_texel(instance.index, cell), pack_offsets(offsets));
}
