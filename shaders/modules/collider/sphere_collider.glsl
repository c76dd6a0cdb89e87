/* {
  "id": "sphere_collider",
  "stage": "collider",
  "description": "A solid ball, or a hollow one.",
  "groups": ["pose"],
  "outline": "sphere",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "Its radius."},
    {"name": "container", "type": "boolean", "default": false,
     "description": "Keeps particles in instead of out."}
  ]
} */
Pose place(Parameters self) {
    return pose_of(self.pose);
}

Touch apply(Parameters self, Probe probe) {
    return touch_rounded_box(probe, vec3(0.0), self.radius, self.container);
}
