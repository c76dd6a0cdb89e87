/* {
  "id": "orbit",
  "stage": "flow",
  "description": "Carries particles round their own emitter, and toward or away from it. In world space, that is where the emitter was when they spawned.",
  "aliases": ["Orbital velocity", "Orbit Velocity", "Radial velocity", "Rotate Around Point", "Circle"],
  "attributes": ["emitter_origin", "emitter_rotation"],
  "parameters": [
    {"name": "rate", "type": "vector3", "default": [0, 180, 0], "range": [-1e6, 1e6], "slider": [-720, 720], "unit": "°/s",
     "description": "How fast particles go round each of the emitter's axes, by the right-hand rule."},
    {"name": "radial", "label": "Radial speed", "type": "number", "default": 0, "range": [-1e6, 1e6], "slider": [-5, 5], "unit": "m/s",
     "description": "How fast particles move away from the axis of the orbit. At a negative speed they spiral in, and stop on it."},
    {"name": "offset", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "description": "The centre of the orbit, from the emitter along its axes."}
  ]
} */
Flow apply(Parameters self, Particle p, float dt) {
    Pose pose = emitter_pose_of(p);
    vec3 spin = rotate_by_quat(pose.turn, radians(self.rate));
    vec3 axis = self.rate == vec3(0.0) ? rotate_by_quat(pose.turn, UP) : normalize(spin);
    vec3 outward = p.position - from_pose_space(pose, self.offset);
    outward -= axis * dot(outward, axis);
    float radius = length(outward);
    vec3 widening = outward * max(self.radial, dt > 0.0 ? -radius / dt : self.radial) / max(radius, 1e-9);
    return flow_over_step(widening + mean_orbital_velocity(axis, length(spin), outward + widening * dt, dt));
}
