// The grid moves with its instance. Gas in world space stays behind, so it then moves through the grid.
#include "lib/gas/grid.glsl"

uniform float step_seconds;
uniform uint is_local_space;

// Returns the velocity of a point of the grid in the world, along the grid's axes.
vec3 frame_velocity(Instance instance, vec3 at) {
    vec3 moved = pose_displacement(instance.previous, Pose(vec3(0.0), IDENTITY_ROTATION), cell_to_effect(at));
    return is_local_space != 0u ? vec3(0.0) : moved * gas_axes() / step_seconds;
}

// The same, through each of a cell's lower faces. A rotation's velocity does not vary along its own direction.
vec3 frame_velocity_at_faces(Instance instance, ivec3 face) {
    return frame_velocity(instance, vec3(face) + 0.5);
}
