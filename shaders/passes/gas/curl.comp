// Finds the vorticity at each cell's centre, and its length. One thread per cell.
#include "lib/gas/threads.glsl"

READ_BUFFER(uvec4, gas_velocity);
WRITABLE_BUFFER(writeonly, uvec4, curls);

// Returns the derivative of one component of the velocity along another axis.
float derivative(uint instance, ivec3 cell, int component, int axis) {
    ivec3 below = max(cell - AXES[axis], 0);
    ivec3 above = min(cell + AXES[axis], CELLS - 1);
    float rise = 0.0;
    for (int side = 0; side < 2; ++side) {
        rise += FETCH_FLOATS(gas_velocity, face_texel(instance, above + side * AXES[component]))[component] -
                FETCH_FLOATS(gas_velocity, face_texel(instance, below + side * AXES[component]))[component];
    }
    return rise / (4.0 * CELL_WIDTH);
}

void main() {
    ivec3 cell = thread_position(CELLS);
    Instance instance = thread_instance(CELLS);
    if (is_within(cell, CELLS) && instance.stepping) {
        uint i = instance.index;
        vec3 curl = vec3(derivative(i, cell, 2, 1) - derivative(i, cell, 1, 2), derivative(i, cell, 0, 2) - derivative(i, cell, 2, 0),
                         derivative(i, cell, 1, 0) - derivative(i, cell, 0, 1));
        STORE_FLOATS(curls, cell_texel(i, cell), vec4(curl, length(curl)));
    }
}
