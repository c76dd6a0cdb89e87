/* {
  "id": "gravity",
  "stage": "force",
  "description": "Gives every particle the same acceleration, wherever it is.",
  "aliases": ["Gravity Force", "Gravity Modifier", "Acceleration Force", "Linear Accel", "Fall"],
  "outline": {"figure": "arrow", "direction": "acceleration"},
  "groups": ["space"],
  "parameters": [
    {"name": "acceleration", "type": "vector3", "transform": "vector", "default": [0, -9.8, 0], "range": [-1e6, 1e6],
     "slider": [-20, 20], "unit": "m/s²",
     "description": "The direction and strength of gravity."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return accelerate(axes_of(self.space, p.instance) * self.acceleration * gravity_share);
}
