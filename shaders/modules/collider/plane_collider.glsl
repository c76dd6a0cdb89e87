/* {
  "id": "plane_collider",
  "stage": "collider",
  "description": "An endless floor or wall, solid on the far side.",
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "A point on the plane."},
    {"name": "normal", "type": "vector3", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1], "description": "Points to the open side."},
    {"name": "bounce", "type": "number", "default": 0.5, "range": [0, 1],
     "description": "The share of the approach speed that a particle leaves with."},
    {"name": "friction", "type": "number", "default": 0, "range": [0, 100], "slider": [0, 2],
     "description": "Coulomb's coefficient: particles rest on slopes whose tangent is below it."},
    {"name": "use_size", "type": "boolean", "default": false,
     "description": "Treats a particle as a ball of its size instead of a point."}
  ]
} */
Surface apply(Parameters self, Particle p) {
    vec3 normal = direction_or_up(self.normal);
    float gap = dot(p.position - self.position, normal) - (self.use_size ? 0.5 * p.size : 0.0);
    return Surface(gap, normal, self.bounce, self.friction);
}
