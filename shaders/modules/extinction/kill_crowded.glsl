/* {
  "id": "kill_crowded",
  "label": "Kill by density",
  "stage": "extinction",
  "description": "Kills particles where a density or liquid module finds too many of them.",
  "aliases": ["Thin out", "Overcrowding"],
  "traits": ["needs_density"],
  "attributes": ["density"],
  "parameters": [
    {"name": "above", "label": "Max density", "type": "number", "default": 100, "range": [0, 1e12], "slider": [1, 1000], "unit": "kg/m³",
     "description": "Particles start to die where the density is above this value."},
    {"name": "rate", "type": "number", "default": 4, "range": [0, 1e6], "slider": [0, 30], "unit": "/s",
     "description": "How quickly particles die where it is too dense. A high rate kills a whole cluster at once instead of thinning it."}
  ]
} */
bool apply(Parameters self, Particle p, float dt) {
    return p.density > self.above && dies_by_chance(self.random, p, self.rate, dt);
}
