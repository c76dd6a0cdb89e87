// The bottom of a V-cycle: every level from this one down to a single cell. One work group per instance. With COARSENS
// it makes their stencils instead.
#include "lib/compute/prefix_scan.glsl"
#include "lib/effect/residents.glsl"
#include "lib/gas/activity.glsl"
#include "lib/gas/multigrid.glsl"

layout(local_size_x = GROUP_SIZE) in;

uniform uint level_count;

bool is_running;

// Runs a statement for each `at` within a size, and then waits for the group.
#define FOR_EACH_WITHIN(size, statement)                                                                               \
    for (int n = int(gl_LocalInvocationIndex); is_running && n < volume_of(size); n += int(GROUP_SIZE)) {              \
        ivec3 at = position_in(size, n);                                                                               \
        statement;                                                                                                     \
    }                                                                                                                  \
    wait_for_group();

void relax_pair(Level level, ivec3 pair, int color, bool is_first) {
    if (is_within(cell_of_color(pair, color), level.size)) {
        relax(level, cell_of_color(pair, color), is_first);
    }
}

void prolong_pair(Level level, ivec3 pair) {
    if (is_within(cell_of_color(pair, RED), level.size)) {
        prolong(level, cell_of_color(pair, RED));
    }
}

Level level_below(Level level, uint depth) {
    for (uint n = 0u; n < depth; ++n) {
        level = coarser(level);
    }
    return level;
}

void main() {
    Instance instance = load_instance(resident_instance(gl_WorkGroupID.x));
    is_running = is_solved(instance);
    Level top = level_of(instance.index);
#ifdef COARSENS
    for (uint depth = 0u; depth + 1u < level_count; ++depth) {
        Level level = level_below(top, depth);
        FOR_EACH_WITHIN(coarser(level).size, coarsen_stencil(level, at))
    }
#else
    for (uint depth = 0u; depth < level_count; ++depth) {
        Level level = level_below(top, depth);
        for (int sweep = 0; sweep < MULTIGRID_SWEEPS; ++sweep) {
            FOR_EACH_WITHIN(pairs_in(level), relax_pair(level, at, sweep % 2, sweep == 0))
        }
        FOR_EACH_WITHIN(coarser(level).size * int(depth + 1u < level_count), restrict_residual(level, at))
    }
    for (uint depth = level_count - 1u; depth > 0u; --depth) {
        Level level = level_below(top, depth - 1u);
        FOR_EACH_WITHIN(pairs_in(level), prolong_pair(level, at))
        for (int sweep = MULTIGRID_SWEEPS - 1; sweep >= 0; --sweep) {
            FOR_EACH_WITHIN(pairs_in(level), relax_pair(level, at, sweep % 2, false))
        }
    }
#endif
}
