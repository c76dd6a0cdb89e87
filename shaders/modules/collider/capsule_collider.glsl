/* {
  "id": "capsule_collider",
  "stage": "collider",
  "description": "Particles collide with a solid or hollow capsule, which is a rod along Y with round ends.",
  "aliases": ["Collision Capsule", "Character collider", "Pill"],
  "groups": ["pose"],
  "outline": "capsule",
  "parameters": [
    {"name": "radius", "type": "number", "default": 0.5, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The radius of the capsule."},
    {"name": "height", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The distance between the centres of the capsule's two round ends."},
    {"name": "container", "type": "boolean", "default": false,
     "description": "Keeps particles inside the capsule instead of outside it."}
  ]
} */
Pose place(Parameters self) {
    return pose_of(self.pose);
}

Touch apply(Parameters self, Probe probe) {
    return sweep_rounded_box(probe, 0.5 * self.height * UP, self.radius, self.container);
}
