/* {
  "id": "push",
  "label": "Constant force",
  "stage": "force",
  "description": "Applies a steady force, which moves light particles the most.",
  "aliases": ["Force over Lifetime", "Linear Force", "Directional force"],
  "outline": {"figure": "arrow", "direction": "force"},
  "groups": ["space"],
  "defaults": {"space": "effect"},
  "parameters": [
    {"name": "force", "type": "vector3", "transform": "vector", "default": [5, 0, 0], "range": [-1e9, 1e9],
     "slider": [-20, 20], "unit": "N",
     "description": "The direction and strength of the force. The acceleration is force / mass."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return accelerate(axes_of(self.space, p.instance) * self.force / p.mass);
}
