// Marches each pixel's ray through a volume, up to the nearest opaque surface.
#include "lib/render/voxel_grid.glsl"
#include "lib/render/view.glsl"

READ_BLOCK GridBlock {
    VoxelGrid grid;
};
uniform sampler2D atlas;

out vec4 color;

void main() {
    Ray ray = ray_through(gl_FragCoord.xy);
    vec3 origin = to_cell_space(grid, ray.origin);
    vec3 direction = ray.direction * mat3(sun_axes) / grid.cell.xyz;
    direction = mix(direction, vec3(1e-9), lessThan(abs(direction), vec3(1e-9)));
    vec3 enters = min(-origin / direction, (grid.corner.w - origin) / direction);
    vec3 leaves = max(-origin / direction, (grid.corner.w - origin) / direction);
    float from = max(max(enters.x, enters.y), max(enters.z, 0.0));
    float to = min(min(leaves.x, leaves.y), min(leaves.z, opaque_depth(gl_FragCoord.xy)));

    float steps = clamp(ceil((to - from) * length(direction)), 0.0, 256.0);
    float step_length = (to - from) / max(steps, 1.0);
    float cells_deep = step_length * length(ray.direction) / grid.cell.z;
    vec3 radiance = vec3(0.0);
    float transmittance = 1.0;
    for (float i = 0.5; i < steps && transmittance > 0.002; ++i) {
        vec4 cell = sample_atlas(atlas, grid, origin + direction * (from + i * step_length));
        float opacity = 1.0 - exp(-cell.a * cells_deep);
        radiance += transmittance * opacity * cell.rgb / max(cell.a, 1e-9);
        transmittance *= 1.0 - opacity;
    }
    color = vec4(radiance, 1.0 - transmittance);
}
