// Adds a gas's optical depth to each cell of a shadow grid. One row of work groups per shadow grid.
#include "lib/gas/medium.glsl"
#include "lib/render/voxel_grid.glsl"

layout(local_size_x = GROUP_SIZE) in;

READ_BLOCK GridBlock {
    VoxelGrid grids[MAX_VOXEL_GRIDS];
};

layout(std430) buffer Cells {
    uint cells[];
};

void main() {
    Instance instance = load_instance(instance_of_rank(gl_WorkGroupID.y));
    EvalContext context = context_for(instance);
    VoxelGrid grid = grids[view_of(instance.index).shadow_grid];
    mat4 to_gas = inverse(grid_to_world(instance)) * sun_axes;
    ivec3 size = ivec3(was_awake(instance) ? grid.corner.w : 0.0);
    float units = GRID_UNITS * PARAMETERS_FOR(context).shadow * grid.cell.z / instance.scale * view_of(instance.index).tint.a;
    for (int n = int(gl_GlobalInvocationID.x); n < volume_of(size); n += int(gl_NumWorkGroups.x * GROUP_SIZE)) {
        ivec3 cell = position_in(size, n);
        vec3 at = (to_gas * vec4(grid.corner.xyz + (vec3(cell) + 0.5) * grid.cell.xyz, 1.0)).xyz;
        if (at == clamp(at, 0.0, 1.0)) {
            vec3 contents = nearest_contents_at(instance.index, at);
            atomicAdd(cells[cell_index(grid, cell)], uint(min(units * gas_medium(context, contents.SMOKE, 0.0).extinction, 1e7)));
        }
    }
}
