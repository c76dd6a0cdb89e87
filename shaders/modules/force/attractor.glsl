/* {
  "id": "attractor",
  "stage": "force",
  "description": "Pulls toward a point, by the inverse square of distance.",
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "The centre."},
    {"name": "strength", "type": "number", "default": 10, "range": [-1e12, 1e12],
     "slider": [-50, 50], "unit": "m³/s²",
     "description": "Acceleration = strength / distance². Below zero, it repels."},
    {"name": "core", "type": "number", "default": 0.1, "range": [0.0001, 1e6], "slider": [0.01, 4],
     "unit": "m", "description": "Within this radius the pull fades to nothing at the centre."}
  ]
} */
Force apply(Parameters self, Particle p) {
    vec3 inward = self.position - p.position;
    float reach = max(length(inward), self.core);
    return Force(inward * (self.strength / (reach * reach * reach)), 0.0);
}
