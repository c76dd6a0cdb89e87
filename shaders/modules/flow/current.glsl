/* {
  "id": "current",
  "label": "Flow velocity",
  "stage": "flow",
  "description": "Carries particles along at a velocity. With an expression that uses `position`, it can be any flow that has a formula.",
  "aliases": ["Velocity over Lifetime", "Add Velocity", "Directional Velocity", "Drift"],
  "outline": {"figure": "arrow", "direction": "velocity"},
  "groups": ["space"],
  "defaults": {"space": "effect"},
  "parameters": [
    {"name": "velocity", "type": "vector3", "transform": "vector", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m/s",
     "description": "This velocity is added to the particle's own."}
  ]
} */
Flow apply(Parameters self, Particle p, float dt) {
    return flow_at(axes_of(self.space, p.instance) * self.velocity);
}
