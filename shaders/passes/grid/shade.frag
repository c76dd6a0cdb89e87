// Fills the shadow atlas: for each cell, the optical depth from its sunward face to the sun.
#include "lib/draw/grid.glsl"

layout(std140) uniform Framed {
    Grid grid;
};
uniform usamplerBuffer cells;

out vec4 color;

void main() {
    ivec3 cell = cell_of_texel(grid, ivec2(gl_FragCoord.xy));
    float depth = 0.0;
    for (++cell.z; cell.z < int(grid.corner.w); ++cell.z) {
        depth += float(texelFetch(cells, index_of(grid, cell)).x);
    }
    color = vec4(min(depth / GRID_UNITS, 60000.0));
}
