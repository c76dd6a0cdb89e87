// Keeps an instance from finishing while its gas is awake, and adds the grid to its bounds. One work group.
#include "lib/effect/status.glsl"
#include "lib/gas/activity.glsl"

layout(local_size_x = GROUP_SIZE) in;

void main() {
    for (uint n = gl_LocalInvocationIndex; n < resident_count; n += GROUP_SIZE) {
        Instance instance = load_instance(resident_instance(n));
        if (was_awake(instance)) {
            mat4x3 to_world = transpose(instance.transform) * gas_to_effect;
            vec3 half_size = 0.5 * gas_grid.xyz;
            vec3 centre = to_world * vec4(half_size, 1.0);
            vec3 reach = mat3(abs(to_world[0]), abs(to_world[1]), abs(to_world[2])) * half_size;
            add_bounds(instance.index, centre - reach, centre + reach, 0.0);
            atomicOr(statuses[instance.index].pending, 1u);
        }
    }
}
