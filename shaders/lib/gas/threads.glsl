// For a pass with one thread for each texel of each resident instance's grid. See GasFields::dispatch.
#include "lib/effect/residents.glsl"
#include "lib/gas/activity.glsl"

layout(local_size_x = GAS_TILE, local_size_y = GAS_TILE) in;

// The result may lie past the end of the grid.
ivec3 thread_position(ivec3 size) {
    uint columns = divide_up(uint(size.x), GAS_TILE);
    uvec2 tile = uvec2(gl_WorkGroupID.x % columns, gl_WorkGroupID.x / columns);
    return ivec3(tile * GAS_TILE + gl_LocalInvocationID.xy, gl_WorkGroupID.y % uint(size.z));
}

Instance thread_instance(ivec3 size) {
    return load_instance(resident_instance(gl_WorkGroupID.y / uint(size.z)));
}
