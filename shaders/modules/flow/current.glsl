/* {
  "id": "current",
  "stage": "flow",
  "description": "Carries particles at a velocity. With an expression over `position`, it is any flow that can be written down.",
  "outline": {"figure": "arrow", "direction": "velocity"},
  "parameters": [
    {"name": "velocity", "type": "vector3", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m/s", "description": "Added to the particle's own."}
  ]
} */
Flow apply(Parameters self, Particle p, float dt) {
    return flow_at(self.velocity);
}
