// Fits each voxel grid around its bounds, and clears those for the next use. One thread per grid.
#include "lib/render/voxel_grid.glsl"
#include "lib/math/common.glsl"

layout(local_size_x = GROUP_SIZE) in;

layout(std430) writeonly buffer GridBlock {
    VoxelGrid grids[];
};

layout(std430) buffer Bounds {
    uint bounds[][7];
};

uniform uint side;

void main() {
    uint index = gl_LocalInvocationIndex;
    if (index < MAX_VOXEL_GRIDS) {
        float values[7];
        for (int i = 0; i < 7; ++i) {
            values[i] = bounds[index][i] != 0u ? from_ordered_bits(bounds[index][i]) : -1.0;
            bounds[index][i] = 0u;
        }
        grids[index] = fit_grid(-vec3(values[3], values[4], values[5]), vec3(values[0], values[1], values[2]), values[6],
                                side, index);
    }
}
