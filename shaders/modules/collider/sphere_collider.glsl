/* {
  "id": "sphere_collider",
  "stage": "collider",
  "description": "Particles collide with a solid or hollow sphere.",
  "aliases": ["Collision Sphere", "Ball collider"],
  "groups": ["pose"],
  "outline": "sphere",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The radius of the sphere."},
    {"name": "container", "type": "boolean", "default": false,
     "description": "Keeps particles inside the sphere instead of outside it."}
  ]
} */
Pose place(Parameters self) {
    return pose_of(self.pose);
}

Touch apply(Parameters self, Probe probe) {
    return sweep_rounded_box(probe, vec3(0.0), self.radius, self.container);
}
