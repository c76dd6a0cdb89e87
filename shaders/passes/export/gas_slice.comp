// Samples one slice of a lattice of points in the first instance's gas, for the CPU to read back. It writes the contents
// as they are drawn or, under VELOCITY, the velocity along the grid's axes.
#include "lib/gas/fields.glsl"

layout(local_size_x = GAS_TILE, local_size_y = GAS_TILE) in;

WRITABLE_BUFFER(writeonly, uvec4, samples);
uniform mat4 lattice_to_grid;
uniform vec3 lattice_size;
uniform uint slice;
uniform uint subsamples; // Along each axis. A lattice that is coarser than the grid averages them.

vec3 value_at(Instance instance, vec3 at) {
    if (at != clamp(at, 0.0, 1.0)) {
        return vec3(0.0);
    }
#ifdef VELOCITY
    return gas_velocity_at(instance.index, at);
#else
    return drawn_contents_at(instance, at);
#endif
}

void main() {
    ivec3 point = ivec3(gl_GlobalInvocationID.xy, slice);
    if (!is_within(point, ivec3(lattice_size))) {
        return;
    }
    Instance instance = load_instance(0u);
    int count = volume_of(ivec3(subsamples));
    vec3 sum = vec3(0.0);
    for (int n = 0; n < count && was_awake(instance); ++n) {
        vec3 offset = (vec3(position_in(ivec3(subsamples), n)) + 0.5) / float(subsamples) - 0.5;
        sum += value_at(instance, (lattice_to_grid * vec4(vec3(point) + offset, 1.0)).xyz);
    }
    STORE_FLOATS(samples, point.x + int(lattice_size.x) * point.y, vec4(sum / float(count), 0.0));
}
