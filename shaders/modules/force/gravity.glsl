/* {
  "id": "gravity",
  "stage": "force",
  "description": "The same acceleration everywhere.",
  "outline": {"figure": "arrow", "direction": "acceleration"},
  "parameters": [
    {"name": "acceleration", "type": "vector3", "default": [0, -9.8, 0], "range": [-1e6, 1e6],
     "slider": [-20, 20], "unit": "m/s²", "description": "Its direction and strength."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return accelerate(self.acceleration);
}
