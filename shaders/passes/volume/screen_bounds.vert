// Covers the part of the screen that a volume's grid projects to.
#include "lib/render/screen_bounds.glsl"
#include "lib/render/voxel_grid.glsl"

READ_BLOCK GridBlock {
    VoxelGrid grid;
};

void main() {
    vec4 size = vec4(grid.corner.w * grid.cell.xyz, 0.0);
    gl_Position = screen_bounds_corner(sun_axes * mat4(size.xwww, size.wyww, size.wwzw, vec4(grid.corner.xyz, 1.0)), grid.corner.w > 0.0);
}
