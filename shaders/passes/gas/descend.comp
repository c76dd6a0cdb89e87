// Takes one step of the conjugate gradient method. One thread per cell.
#include "lib/gas/conjugate_gradient.glsl"
#include "lib/gas/multigrid.glsl"
#include "lib/gas/threads.glsl"

WRITABLE_BUFFER(restrict, uvec2, directions); // The search direction, and A times that.
WRITABLE_BUFFER(restrict, uint, solution);
WRITABLE_BUFFER(restrict, uint, gas_pressure);
uniform uint is_last;

void main() {
    ivec3 cell = thread_position(CELLS);
    Instance instance = thread_instance(CELLS);
    if (!is_within(cell, CELLS) || !is_solved(instance)) {
        return;
    }
    Level level = level_of(instance.index);
    int texel = cell_texel(instance.index, cell);
    vec2 lengths = LOAD_FLOATS(dot_products, DOT_PRODUCT_TEXEL(instance.index, STEP_LENGTHS)).xy;
    vec2 direction = vec2(correction_at(level, cell), apply_stencil(level, cell)) +
                     (iteration > 0u ? lengths.y * LOAD_FLOATS(directions, texel).xy : vec2(0.0));
    float solved = LOAD_FLOATS(solution, texel).x + lengths.x * direction.x;
    STORE_FLOATS(solution, texel, solved);
    if (is_last == 0u) {
        STORE_FLOATS(directions, texel, direction);
        STORE_FLOATS(residuals, texel_in(level, cell), LOAD_FLOATS(residuals, texel_in(level, cell)).x - lengths.x * direction.y);
    } else {
        // The step's whole pressure is this solution and what was applied before advection. Half of it is kept.
        STORE_FLOATS(gas_pressure, texel, 0.5 * (solved + LOAD_FLOATS(gas_pressure, texel).x));
    }
}
