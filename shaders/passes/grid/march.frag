// Follows each pixel's ray through a volume, as far as the nearest solid thing.
#include "lib/draw/grid.glsl"
#include "lib/draw/view.glsl"

layout(std140) uniform Framed {
    Grid grid;
};
uniform sampler2D atlas;

out vec4 color;

void main() {
    Ray ray = ray_through(gl_FragCoord.xy);
    vec3 origin = in_cells(grid, ray.origin);
    vec3 way = ray.way * mat3(sun_axes) / grid.cell.xyz;
    way = mix(way, vec3(1e-9), lessThan(abs(way), vec3(1e-9)));
    vec3 enters = min(-origin / way, (grid.corner.w - origin) / way);
    vec3 leaves = max(-origin / way, (grid.corner.w - origin) / way);
    float from = max(max(enters.x, enters.y), max(enters.z, 0.0));
    float to = min(min(leaves.x, leaves.y), min(leaves.z, solid_depth(gl_FragCoord.xy)));

    float steps = clamp(ceil((to - from) * length(way)), 0.0, 256.0);
    float stride = (to - from) / max(steps, 1.0);
    float cells_deep = stride * length(ray.way) / grid.cell.z;
    vec3 light = vec3(0.0);
    float passing = 1.0;
    for (float i = 0.5; i < steps && passing > 0.002; ++i) {
        vec4 cell = sample_atlas(atlas, grid, origin + way * (from + i * stride));
        float stopped = 1.0 - exp(-cell.a * cells_deep);
        light += passing * stopped * cell.rgb / max(cell.a, 1e-9);
        passing *= 1.0 - stopped;
    }
    color = vec4(light, 1.0 - passing);
}
