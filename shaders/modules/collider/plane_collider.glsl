/* {
  "id": "plane_collider",
  "stage": "collider",
  "description": "An endless floor or wall, solid on the far side.",
  "outline": {"figure": "plane", "direction": "normal"},
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "A point on the plane."},
    {"name": "normal", "type": "vector3", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1], "description": "Points to the open side."}
  ]
} */
Pose place(Parameters self) {
    return Pose(self.position, turn_toward(direction_or_up(self.normal)));
}

Touch apply(Parameters self, Probe probe) {
    float share = clamp((probe.from.y - probe.radius) / max(probe.from.y - probe.to.y, 1e-12), 0.0, 1.0);
    vec3 at = mix(probe.from, probe.to, share);
    return probe.to.y < probe.radius ? Touch(share, vec3(at.x, probe.radius, at.z), UP, false) : NO_TOUCH;
}
