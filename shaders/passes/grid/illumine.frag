// Fills a volume's atlas: each cell's optical depth along z in alpha, and that × its radiance.
#include "lib/draw/lighting.glsl"

layout(std140) uniform Framed {
    Grid grid;
};
uniform usamplerBuffer cells;

out vec4 color;

void main() {
    ivec3 cell = cell_of_texel(grid, ivec2(gl_FragCoord.xy));
    vec4 body = vec4(texelFetch(cells, 2 * index_of(grid, cell))) / GRID_UNITS;
    vec3 glow = vec3(texelFetch(cells, 2 * index_of(grid, cell) + 1).rgb) / GRID_UNITS;
    vec3 place = mat3(sun_axes) * (grid.corner.xyz + (vec3(cell) + 0.5) * grid.cell.xyz);
    color = min(vec4(glow + body.yzw * light_on(place, vec3(0.0), 1.0), body.x), 60000.0);
}
