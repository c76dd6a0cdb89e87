/* {
  "id": "field_flow",
  "stage": "flow",
  "description": "A vector field, as a velocity that carries particles whatever their mass.",
  "groups": ["field", "pose"],
  "outline": "box",
  "parameters": [
    {"name": "speed", "type": "number", "default": 1, "range": [-1e6, 1e6], "slider": [-5, 5],
     "unit": "m/s", "description": "Multiplies the field's vector."}
  ]
} */
Flow apply(Parameters self, Particle p, float dt) {
    return flow_at(field_at(self.field, pose_of(self.pose), p.position) * self.speed);
}
