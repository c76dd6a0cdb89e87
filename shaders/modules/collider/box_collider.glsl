/* {
  "id": "box_collider",
  "stage": "collider",
  "description": "Particles collide with a solid box, or with the inside of a room.",
  "aliases": ["Collision Box", "Cube collider", "Room"],
  "groups": ["pose"],
  "outline": "box",
  "parameters": [
    {"name": "size", "type": "vector3", "default": [1, 1, 1], "range": [0, 1e6], "slider": [0, 10],
     "unit": "m",
     "description": "The full lengths of the box's sides."},
    {"name": "container", "type": "boolean", "default": false,
     "description": "Keeps particles inside the box instead of outside it."}
  ]
} */
Pose place(Parameters self) {
    return pose_of(self.pose);
}

Touch apply(Parameters self, Probe probe) {
    return sweep_rounded_box(probe, 0.5 * self.size, 0.0, self.container);
}
