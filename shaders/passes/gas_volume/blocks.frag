// Averages the medium within each block: its emission, and in alpha its extinction. An empty block is all zeros.
#include "lib/gas/medium.glsl"

out vec4 color;

void main() {
    Instance instance = load_instance(drawn_instance);
    ivec3 block = voxel_of_pixel(block_layout, gl_FragCoord.xy);
    // Blocks divide the grid evenly, so a cell may belong to two.
    ivec3 first = block * CELLS / ivec3(block_layout.xyz);
    ivec3 size = ivec3(ceil(vec3(block + 1) * gas_grid.xyz / block_layout.xyz)) - first;
    int count = was_awake(instance) && block.z < int(block_layout.z) ? volume_of(size) : 0;
    EvalContext context = context_for(instance);
    vec4 sum = vec4(0.0);
    float densest = 0.0;
    for (int n = 0; n < count; ++n) {
        vec3 contents = nearest_contents_at(drawn_instance, (vec3(first + position_in(size, n)) + 0.5) / gas_grid.xyz);
        GasMedium medium = gas_medium(context, contents.SMOKE, contents.TEMPERATURE);
        sum += vec4(medium.emission, medium.extinction);
        densest = max(densest, medium.extinction);
    }
    // Gas counts as absent if a whole grid of it would block less than 1% of the light.
    float longest = length(mat3(gas_to_effect) * gas_grid.xyz);
    color = densest * longest > 0.01 ? clamp(sum / float(count), vec4(0.0, 0.0, 0.0, 1e-4), vec4(6e4)) : vec4(0.0);
}
