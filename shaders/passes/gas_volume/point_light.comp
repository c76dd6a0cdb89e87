// Reduces each instance's flame to one point light, from a lattice of samples. One work group per instance. The floats
// are summed in a fixed order, so the result is deterministic.
#include "lib/gas/medium.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer PointLights {
    mat2x4 point_lights[];
};
uniform uint first_light;

// The light's intensity and its weight, and then the weighted position and its square.
shared mat2x4 thread_sums[GROUP_SIZE];

void main() {
    Instance instance = load_instance(instance_of_rank(gl_WorkGroupID.x));
    EvalContext context = context_for(instance);
    mat4 to_world = grid_to_world(instance);
    ivec3 lattice = ivec3(block_layout.xyz);
    float block_volume = abs(determinant(mat3(to_world))) / float(volume_of(lattice));

    mat2x4 sums = mat2x4(0.0);
    for (int n = int(gl_LocalInvocationIndex); n < volume_of(lattice) && was_awake(instance); n += int(GROUP_SIZE)) {
        vec3 at = (vec3(position_in(lattice, n)) + 0.5) / block_layout.xyz;
        vec3 contents = nearest_contents_at(instance.index, at);
        GasMedium medium = gas_medium(context, contents.SMOKE, contents.TEMPERATURE);
        // A flame is taken to hide itself as if it were a few blocks thick.
        float thickness = 4.0 * CELL_WIDTH * gas_grid.x / block_layout.x;
        vec3 intensity = medium.emission * effective_length(medium.extinction, thickness) / thickness * block_volume / instance.scale;
        vec3 offset = mat3(to_world) * at;
        float weight = dot(intensity, vec3(1.0));
        sums += mat2x4(vec4(intensity, weight), weight * vec4(offset, dot(offset, offset)));
    }
    thread_sums[gl_LocalInvocationIndex] = sums;
    barrier();
    if (gl_LocalInvocationIndex == 0u) {
        for (uint n = 1u; n < GROUP_SIZE; ++n) {
            sums += thread_sums[n];
        }
        vec4 mean = sums[1] / max(sums[0].w, 1e-30);
        vec4 tint = view_of(instance.index).tint;
        point_lights[gl_WorkGroupID.x * MAX_POINT_LIGHTS + first_light] =
            mat2x4(vec4(to_world[3].xyz + mean.xyz, sqrt(max(mean.w - dot(mean.xyz, mean.xyz), 0.0))),
                   vec4(sums[0].rgb * PARAMETERS_FOR(context).scene_light * tint.rgb * tint.a, 0.0));
    }
}
