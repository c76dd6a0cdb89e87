// One operation on a level that is too large for coarse_levels.comp. COARSENS and RESTRICTS have one thread per cell of
// the next level. PROLONGS, RELAXES and RELAXES_FIRST have one per cell of a colour.
#include "lib/gas/multigrid.glsl"
#include "lib/gas/threads.glsl"

uniform uint color;

void main() {
#if defined(COARSENS) || defined(RESTRICTS)
    ivec3 threads = coarser(level_of(0u)).size;
    ivec3 cell = thread_position(threads);
    bool is_present = is_within(cell, threads);
#else
    ivec3 threads = pairs_in(level_of(0u));
    ivec3 cell = cell_of_color(thread_position(threads), int(color));
    bool is_present = is_within(cell, level_of(0u).size);
#endif
    Instance instance = thread_instance(threads);
    if (is_present && is_solved(instance)) {
#if defined(COARSENS)
        coarsen_stencil(level_of(instance.index), cell);
#elif defined(RESTRICTS)
        restrict_residual(level_of(instance.index), cell);
#elif defined(PROLONGS)
        prolong(level_of(instance.index), cell);
#elif defined(RELAXES_FIRST)
        relax(level_of(instance.index), cell, true);
#else
        relax(level_of(instance.index), cell, false);
#endif
    }
}
