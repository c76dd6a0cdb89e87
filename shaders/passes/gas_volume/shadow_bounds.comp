// Grows a shadow grid's bounds to hold a gas's grid. One row of work groups per shadow grid, and one thread per corner.
#include "lib/gas/medium.glsl"
#include "lib/render/voxel_grid.glsl"

layout(local_size_x = GROUP_SIZE) in;

// As in passes/voxels/bounds.comp.
layout(std430) buffer Bounds {
    uint bounds[];
};

void main() {
    Instance instance = load_instance(instance_of_rank(gl_WorkGroupID.y));
    if (gl_GlobalInvocationID.x < 8u && was_awake(instance)) {
        int first = 7 * view_of(instance.index).shadow_grid;
        uvec3 corner = gl_GlobalInvocationID.xxx >> uvec3(0u, 1u, 2u) & 1u;
        vec3 at = (grid_to_world(instance) * vec4(corner, 1.0)).xyz * mat3(sun_axes);
        for (int axis = 0; axis < 3; ++axis) {
            atomicMax(bounds[first + axis], ordered_bits(at[axis]));
            atomicMax(bounds[first + 3 + axis], ordered_bits(-at[axis]));
        }
        atomicMax(bounds[first + 6], ordered_bits(0.0));
    }
}
