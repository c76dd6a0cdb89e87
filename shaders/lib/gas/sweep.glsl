// Advection is split into one sweep along each axis. Their order is reversed in every other step, which cancels the
// leading error of the split.
#include "lib/gas/frame.glsl"
#include "lib/gas/threads.glsl"

READ_BUFFER(uvec4, advecting);
READ_BUFFER(uvec4, before);
WRITABLE_BUFFER(writeonly, uvec4, after);
uniform uint sweep;

ivec3 along; // The sweep's axis.

void choose_axis(Instance instance) {
    int axis = instance.tick % 2u == 0u ? int(sweep) : (IS_SHEET ? 1 : 2) - int(sweep);
    along = ivec3(equal(ivec3(axis), ivec3(0, 1, 2)));
}

int component_along(ivec3 v) {
    return v.x * along.x + v.y * along.y + v.z * along.z;
}

// Returns the velocity along the axis through a face, in cells per step.
float courant_number(uint instance, ivec3 face) {
    return dot(FETCH_FLOATS(advecting, face_texel(instance, face)).xyz, vec3(along)) * step_seconds / CELL_WIDTH;
}
