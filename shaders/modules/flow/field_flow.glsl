/* {
  "id": "field_flow",
  "label": "Vector field velocity",
  "stage": "flow",
  "description": "Uses a vector field as a velocity, which carries particles along whatever their mass.",
  "aliases": ["Apply Vector Field", "Flow field", "Flow map", "FGA", "Advection"],
  "groups": ["field", "pose"],
  "outline": "box",
  "parameters": [
    {"name": "speed", "type": "number", "default": 1, "range": [-1e6, 1e6], "slider": [-5, 5],
     "unit": "m/s",
     "description": "Multiplies the field's vectors to give the velocity."}
  ]
} */
Flow apply(Parameters self, Particle p, float dt) {
    return flow_at(field_at(self.field, pose_of(self.pose), p.position) * self.speed);
}
