// Lights a volume's cells, and writes its atlas. Alpha is a cell's optical depth along z, and the colour is that times
// its radiance.
#define HOSTED
#include "lib/render/fog.glsl"
#include "lib/render/lighting.glsl"

READ_BLOCK GridBlock {
    VoxelGrid grid;
};
READ_BUFFER(uvec4, cells);
uniform uint instance;

out vec4 color;

void main() {
    use_lighting_of(instance);
    ivec3 cell = cell_of_texel(grid, ivec2(gl_FragCoord.xy));
    vec4 scattering = vec4(BUFFER_FETCH(cells, 2 * cell_index(grid, cell))) / GRID_UNITS;
    vec3 emission = vec3(BUFFER_FETCH(cells, 2 * cell_index(grid, cell) + 1).rgb) / GRID_UNITS;
    vec3 position = mat3(sun_axes) * (grid.corner.xyz + (vec3(cell) + 0.5) * grid.cell.xyz);
    vec3 radiance = emission + scattering.yzw * incident_light(position, vec3(0.0), 1.0);
    color = min(vec4(mix(fog_color * scattering.x, radiance, fog_transmittance(position)), scattering.x), 60000.0);
}
