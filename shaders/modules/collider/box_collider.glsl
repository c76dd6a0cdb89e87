/* {
  "id": "box_collider",
  "stage": "collider",
  "description": "A solid box, or a room.",
  "groups": ["pose"],
  "outline": "box",
  "parameters": [
    {"name": "size", "type": "vector3", "default": [1, 1, 1], "range": [0, 1e6], "slider": [0, 10],
     "unit": "m", "description": "The full lengths of its sides."},
    {"name": "container", "type": "boolean", "default": false,
     "description": "Keeps particles in instead of out."}
  ]
} */
Pose place(Parameters self) {
    return pose_of(self.pose);
}

Touch apply(Parameters self, Probe probe) {
    return touch_rounded_box(probe, 0.5 * self.size, 0.0, self.container);
}
