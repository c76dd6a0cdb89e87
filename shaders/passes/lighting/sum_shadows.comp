// Replaces each cell by the optical depth from its sunward face to the sun. One thread per column of cells, and one row
// of work groups per grid.
#include "lib/render/voxel_grid.glsl"

layout(local_size_x = GROUP_SIZE) in;

READ_BLOCK GridBlock {
    VoxelGrid grids[MAX_VOXEL_GRIDS];
};

layout(std430) buffer Cells {
    uint cells[];
};

void main() {
    VoxelGrid grid = grids[gl_WorkGroupID.y];
    int side = int(grid.corner.w);
    int column = int(gl_GlobalInvocationID.x);
    float depth = 0.0;
    for (int z = column < side * side ? side - 1 : -1; z >= 0; --z) {
        int index = cell_index(grid, ivec3(column % side, column / side, z));
        float own = float(cells[index]);
        cells[index] = floatBitsToUint(depth / GRID_UNITS);
        depth += own;
    }
}
