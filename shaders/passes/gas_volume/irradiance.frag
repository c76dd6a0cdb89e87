// Gathers the light at each block from everything but the sun: the sky, point lights, and the gas's own flame. Alpha
// is 1 in and beside every block that holds gas, and the others are all zeros.
#define SKIPS_A_LIGHT
#include "lib/render/lighting.glsl"
#include "lib/gas/medium.glsl"

uniform sampler2D blocks;

out vec4 color;

bool is_near_gas(ivec3 block) {
    float sum = 0.0;
    // Each linear sample covers eight blocks.
    for (int corner = 0; corner < 8; ++corner) {
        vec3 at = vec3(block + (ivec3(corner, corner >> 1, corner >> 2) & 1));
        sum += sample_linear(blocks, block_layout, at / block_layout.xyz).a;
    }
    return sum > 0.0 && block.z < int(block_layout.z);
}

void main() {
    const int DIRECTIONS = 20;
    const int STEPS = 6;
    ivec3 block = voxel_of_pixel(block_layout, gl_FragCoord.xy);
    if (!is_near_gas(block)) {
        discard;
    }
    Instance instance = load_instance(drawn_instance);
    Parameters_gas_volume self = PARAMETERS_FOR(context_for(instance));
    mat4 to_world = grid_to_world(instance);
    mat3 to_grid = inverse(mat3(to_world)) * instance.scale;
    vec3 at = (vec3(block) + 0.5) / block_layout.xyz;
    float block_width = CELL_WIDTH * gas_grid.x / block_layout.x;

    vec3 flame = vec3(0.0);
    vec2 sky = vec2(0.0);
    for (int n = 0; n < DIRECTIONS; ++n) {
        vec3 direction = direction_in_cone(vec2((float(n) + 0.5) / float(DIRECTIONS), fract(float(n) * 0.618034)), PI);
        vec3 heading = to_grid * direction;
        float end = grid_span(at, heading).y;
        float depth = 0.0;
        float from = 0.0;
        for (int i = 0; i < STEPS && from < end; ++i) {
            float to = min(1.7 * from + 0.8 * block_width, end);
            vec4 medium = sample_linear(blocks, block_layout, at + heading * 0.5 * (from + to));
            flame += medium.rgb * exp(-depth) * effective_length(medium.a, to - from);
            depth += medium.a * (to - from);
            from = to;
        }
        depth *= self.self_shadow;
        sky += vec2(mix(exp(-depth), exp(-0.2 * depth), self.multiple_scattering), 1.0) * (1.0 + 0.6 * direction.y);
    }
    use_lighting_of(drawn_instance);
    vec3 light = incident_light((to_world * vec4(at, 1.0)).xyz, vec3(0.0), 1.0, vec2(0.0, sky.x / sky.y));
    color = vec4(min(light + self.fire_light * flame / float(DIRECTIONS), 6e4), 1.0);
}
