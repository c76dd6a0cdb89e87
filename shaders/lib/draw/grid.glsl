// A box of cells whose z axis points at the sun. Its outermost cells stay empty.
uniform mat4 sun_axes;

struct Grid {
    vec4 corner; // In w, the cells along a side, or zero if there is nothing in it.
    vec4 cell;
};

const float GRID_UNITS = 65536.0; // To an optical depth of one along a cell's z.
const float MOST_CELLS_IN_A_RADIUS = 4.0;
const int ATLAS_COLUMNS = 8;

// Cell (0, 0, 0) runs from 0 to 1.
vec3 in_cells(Grid grid, vec3 place) {
    return (place * mat3(sun_axes) - grid.corner.xyz) / grid.cell.xyz;
}

int index_of(Grid grid, ivec3 cell) {
    return cell.x + int(grid.corner.w) * (cell.y + int(grid.corner.w) * cell.z);
}

// An atlas holds a grid's slices side by side, so that the texture unit can blend within them.
ivec3 cell_of_texel(Grid grid, ivec2 texel) {
    int side = max(int(grid.corner.w), 1);
    ivec2 slice = texel / side;
    return ivec3(texel % side, min(slice.x + ATLAS_COLUMNS * slice.y, side - 1));
}

vec4 sample_atlas(sampler2D atlas, Grid grid, vec3 at) {
    at = clamp(at, 0.5, max(grid.corner.w - 0.501, 0.5));
    ivec2 slices = int(at.z - 0.5) + ivec2(0, 1);
    vec4 corners = vec4(slices % ATLAS_COLUMNS, slices / ATLAS_COLUMNS) * grid.corner.w;
    vec2 size = vec2(textureSize(atlas, 0));
    return mix(textureLod(atlas, (corners.xz + at.xy) / size, 0.0), textureLod(atlas, (corners.yw + at.xy) / size, 0.0), fract(at.z - 0.5));
}
