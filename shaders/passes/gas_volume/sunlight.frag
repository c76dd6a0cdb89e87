// Copies the voxels, with the fuel replaced by the sunlight that each scatters toward the camera. That is multiplied by
// the extinction, so that empty voxels do not darken their neighbours when they are interpolated.
#include "lib/render/lighting.glsl"
#include "lib/gas/medium.glsl"

uniform sampler2D voxels;

out vec4 color;

// Henyey and Greenstein's, with a mean of 1.
float phase_function(float cosine, float anisotropy) {
    return (1.0 - anisotropy * anisotropy) * pow(1.0 + anisotropy * (anisotropy - 2.0 * cosine), -1.5);
}

void main() {
    const int MAX_STEPS = 32;
    vec4 own = texelFetch(voxels, ivec2(gl_FragCoord.xy), 0);
    if (own.a == 0.0) {
        discard;
    }
    Instance instance = load_instance(drawn_instance);
    Parameters_gas_volume self = PARAMETERS_FOR(context_for(instance));
    mat4 to_world = grid_to_world(instance);
    vec3 at = (vec3(voxel_of_pixel(voxel_layout, gl_FragCoord.xy)) + 0.5) / voxel_layout.xyz;
    vec3 heading = inverse(mat3(to_world)) * sun_axes[2].xyz * instance.scale;
    float end = grid_span(at, heading).y;

    // Steps lengthen with distance, because far shadows are soft.
    const float OPAQUE_DEPTH = 20.0;
    float voxel_width = CELL_WIDTH * gas_grid.x / voxel_layout.x;
    float depth = 0.0;
    float from = 0.0;
    for (int i = 0; i < MAX_STEPS && from < end && depth < OPAQUE_DEPTH; ++i) {
        float to = min(1.15 * from + voxel_width, end);
        depth += sample_linear(voxels, voxel_layout, at + heading * 0.5 * (from + to)).a * (to - from) * self.self_shadow;
        from = to;
    }
    // The shadow grid may hold this gas too, so it counts only beyond the gas's own grid.
    use_lighting_of(drawn_instance);
    float beyond = sun_visibility_at((to_world * vec4(at + heading * end, 1.0)).xyz, 1.0);
    float phase = phase_function(-dot(sun_axes[2].xyz, toward_camera((to_world * vec4(at, 1.0)).xyz)), self.anisotropy);
    float light = mix(phase * exp(-depth), exp(-0.2 * depth), self.multiple_scattering) * beyond;
    color = vec4(own.xy, min(light * own.a, 6e4), own.a);
}
