/* {
  "id": "capsule_collider",
  "stage": "collider",
  "description": "A rod along Y with round ends, solid or hollow.",
  "groups": ["pose"],
  "outline": "capsule",
  "parameters": [
    {"name": "radius", "type": "number", "default": 0.5, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "Its radius."},
    {"name": "height", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "Between the centres of its ends."},
    {"name": "container", "type": "boolean", "default": false,
     "description": "Keeps particles in instead of out."}
  ]
} */
Pose place(Parameters self) {
    return pose_of(self.pose);
}

Touch apply(Parameters self, Probe probe) {
    return touch_rounded_box(probe, 0.5 * self.height * UP, self.radius, self.container);
}
