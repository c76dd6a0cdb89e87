/* {
  "id": "field_force",
  "label": "Vector field force",
  "stage": "force",
  "description": "Uses a vector field as a force.",
  "aliases": ["External Forces", "Force Field", "Attractor Vector Field", "FGA"],
  "groups": ["field", "pose"],
  "outline": "box",
  "parameters": [
    {"name": "strength", "type": "number", "default": 1, "range": [-1e9, 1e9], "slider": [-10, 10],
     "unit": "N",
     "description": "Multiplies the field. The acceleration is strength × the field's vector / mass."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return accelerate(field_at(self.field, pose_of(self.pose), p.position) * self.strength / p.mass);
}
