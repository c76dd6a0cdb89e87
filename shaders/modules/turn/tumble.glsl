/* {
  "id": "tumble",
  "stage": "turn",
  "description": "Rotates a particle in 3D, together with its mesh and the sub-emitters that inherit its orientation.",
  "aliases": ["Mesh Rotation Rate", "3D rotation", "Update Mesh Orientation"],
  "attributes": ["orientation", "tumbling"],
  "parameters": [
    {"name": "rate", "type": "vector3", "default": [0, 0, 180], "range": [-1e6, 1e6],
     "slider": [-720, 720], "unit": "°/s",
     "description": "How fast each particle rotates about each of the three axes."},
    {"name": "axes", "type": "choice", "options": ["effect", "local", "emitter"], "default": "effect",
     "option_attributes": {"emitter": ["emitter_rotation"]},
     "description": "Whether the axes are the effect's, the particle's own, or the emitter's."}
  ]
} */
void apply(Parameters self, inout Particle p, float dt) {
    vec4 frame = self.axes == TUMBLE_AXES_LOCAL ? p.orientation : emitter_pose_of(p).turn;
    vec3 rate = self.axes == TUMBLE_AXES_EFFECT ? radians(self.rate) : rotate_by_quat(frame, radians(self.rate));
    p.orientation = concat_rotations(p.orientation, rotation_from_vector(rate * dt));
    p.tumbling += dt > 0.0 ? rate : vec3(0.0);
}
