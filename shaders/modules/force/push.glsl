/* {
  "id": "push",
  "stage": "force",
  "description": "A steady force, which moves light particles most.",
  "outline": {"figure": "arrow", "direction": "force"},
  "parameters": [
    {"name": "force", "type": "vector3", "default": [5, 0, 0], "range": [-1e9, 1e9],
     "slider": [-20, 20], "unit": "N", "description": "Acceleration = force / mass."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return accelerate(self.force / p.mass);
}
