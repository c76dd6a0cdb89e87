/* {
  "id": "kill_volume",
  "stage": "extinction",
  "description": "Kills a particle where it enters a volume, however fast it is moving, or where it leaves one.",
  "aliases": ["Kill Particles in Volume", "Kill Box", "Kill Zone", "Kill AABox", "Triggers module"],
  "functions": ["sweep"],
  "groups": ["pose"],
  "outline": "shape",
  "parameters": [
    {"name": "shape", "type": "choice", "options": ["sphere", "box", "cylinder"],
     "default": "sphere",
     "description": "The shape of the volume. A cylinder stands along Y."},
    {"name": "size", "type": "vector3", "default": [2, 2, 2], "range": [0.0001, 1e6],
     "slider": [0.1, 20], "unit": "m",
     "description": "The volume's full width along each axis."},
    {"name": "outside", "label": "Invert", "type": "boolean", "default": false,
     "description": "Kills the particles that are outside the volume instead of those inside it."}
  ]
} */
#include "groups/volume.glsl"
#include "lib/math/line_intersection.glsl"

bool apply(Parameters self, Particle p, float dt) {
    VolumeParameters volume = VolumeParameters(VOLUME_VOLUME_SPHERE + self.shape, self.pose.position,
                                               self.pose.rotation, self.size, 0.0, self.outside);
    return volume_weight(volume, to_pose_space(self.pose.bone.pose, p.position)) > 0.5;
}

// Transforms a position to the space in which the volume's radius is 1.
vec3 kill_volume_local(Parameters self, vec3 position) {
    return to_pose_space(pose_of(self.pose), position) * 2.0 / self.size;
}

float sweep(Parameters start, Parameters middle, Parameters end, vec3 from, vec3 to) {
    const mat3 AXES = mat3(1.0);
    // A volume that jumps is wholly at one end half-way through the step, and sweeps nothing in between.
    vec3 first = kill_volume_local(start, from);
    vec3 last = kill_volume_local(end, from);
    bool jumps = distance(kill_volume_local(middle, from), 0.5 * (first + last)) > 0.45 * distance(first, last);
    from = jumps ? last : first;
    to = kill_volume_local(end, to);
    vec2 across = end.shape == KILL_VOLUME_SHAPE_BOX ? intersect_intervals(masked_sphere_interval(from, to, AXES[0]),
                                                                           masked_sphere_interval(from, to, AXES[2]))
                                                     : masked_sphere_interval(from, to, AXES[0] + AXES[2]);
    vec2 interval = end.shape == KILL_VOLUME_SHAPE_SPHERE
                        ? sphere_interval(from, to)
                        : intersect_intervals(across, masked_sphere_interval(from, to, UP));
    return end.outside ? exit_fraction(interval) : entry_fraction(interval);
}
