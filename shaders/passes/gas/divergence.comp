// Sets up the pressure equation, with the last step's pressure as the first guess. One thread per cell. A pressure is
// in metres per second: a face's velocity changes by the difference across it.
#include "lib/gas/multigrid.glsl"
#include "lib/gas/threads.glsl"

READ_BUFFER(uvec4, unprojected);
READ_BUFFER(uvec4, gas_contents);
READ_BUFFER(uint, gas_pressure);
WRITABLE_BUFFER(writeonly, uint, solution);

float guess_at(uint instance, ivec3 cell) {
    return is_within(cell, CELLS) ? FETCH_FLOATS(gas_pressure, cell_texel(instance, cell)).x : 0.0;
}

void main() {
    ivec3 cell = thread_position(CELLS);
    Instance instance = thread_instance(CELLS);
    if (!is_within(cell, CELLS) || !is_solved(instance)) {
        return;
    }
    // This is a hundredth of the stiffness of the longest wave that the grid holds.
    float longest = max(gas_grid.x, max(gas_grid.y, gas_grid.z));
    Stencil stencil = Stencil(vec3(0.0), vec3(0.0), 0.02 / (longest * longest));
    float guess = guess_at(instance.index, cell);
    float residual = FETCH_FLOATS(gas_contents, cell_texel(instance.index, cell)).EXPANSION * CELL_WIDTH - stencil.leak * guess;
    uvec4 low = BUFFER_FETCH(unprojected, face_texel(instance.index, cell));
    for (int axis = 0; axis < 3; ++axis) {
        uvec4 high = BUFFER_FETCH(unprojected, face_texel(instance.index, cell + AXES[axis]));
        // The pressure is zero on an open side itself, which is half a cell away.
        stencil.low[axis] = float(~low.w >> axis & 1u) * (cell[axis] == 0 ? 2.0 : 1.0);
        stencil.high[axis] = float(~high.w >> axis & 1u) * (cell[axis] == CELLS[axis] - 1 ? 2.0 : 1.0);
        residual -= uintBitsToFloat(high[axis]) - uintBitsToFloat(low[axis]) +
                    stencil.low[axis] * (guess - guess_at(instance.index, cell - AXES[axis])) +
                    stencil.high[axis] * (guess - guess_at(instance.index, cell + AXES[axis]));
    }
    float is_fluid = float(stencil.low + stencil.high != vec3(0.0));
    stencil.leak *= is_fluid;
    int texel = texel_in(level_of(instance.index), cell);
    store_stencil(texel, stencil);
    STORE_FLOATS(residuals, texel, residual * is_fluid);
    STORE_FLOATS(solution, cell_texel(instance.index, cell), guess * is_fluid);
}
