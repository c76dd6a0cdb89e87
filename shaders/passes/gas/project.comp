// Subtracts the pressure's gradient, which gives the velocity that advects everything. One thread per face.
//
// The velocity that is itself advected gets half a step's pressure in advance, much as in the advection-reflection
// method of Zehnder, Narain and Thomaszewski (2018). A vortex then keeps the energy that projection alone would remove.
#include "lib/gas/frame.glsl"
#include "lib/gas/threads.glsl"

READ_BUFFER(uvec4, unprojected);
READ_BUFFER(uint, solution);
READ_BUFFER(uint, gas_pressure);
WRITABLE_BUFFER(writeonly, uvec4, advecting);
WRITABLE_BUFFER(writeonly, uvec4, gas_velocity);

vec2 pressures_at(uint instance, ivec3 cell) {
    int texel = cell_texel(instance, cell);
    return is_within(cell, CELLS) ? vec2(FETCH_FLOATS(solution, texel).x, FETCH_FLOATS(gas_pressure, texel).x) : vec2(0.0);
}

void main() {
    ivec3 face = thread_position(FACES);
    Instance instance = thread_instance(FACES);
    if (!is_within(face, FACES) || !is_solved(instance)) {
        return;
    }
    int texel = face_texel(instance.index, face);
    uvec4 words = BUFFER_FETCH(unprojected, texel);
    vec2 own = pressures_at(instance.index, face);
    mat3x2 gradients;
    for (int axis = 0; axis < 3; ++axis) {
        float weight = float(~words.w >> axis & 1u) * (face[axis] == 0 || face[axis] == CELLS[axis] ? 2.0 : 1.0);
        gradients[axis] = weight * (own - pressures_at(instance.index, face - AXES[axis]));
    }
    float max_speed = float(MAX_GAS_CELLS_PER_STEP) * CELL_WIDTH / step_seconds;
    vec3 velocity = clamp(uintBitsToFloat(words.xyz) - transpose(gradients)[0], -max_speed, max_speed);
    STORE_FLOATS(advecting, texel, vec4(velocity, 0.0));
    STORE_FLOATS(gas_velocity, texel, vec4(velocity - transpose(gradients)[1] + frame_velocity_at_faces(instance, face), 0.0));
}
