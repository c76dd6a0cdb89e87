/* {
  "id": "kill_crowded",
  "stage": "extinction",
  "description": "Ends particles where a density or liquid module finds too many.",
  "attributes": ["density"],
  "parameters": [
    {"name": "above", "type": "number", "default": 100, "range": [0, 1e12], "slider": [1, 1000], "unit": "kg/m³",
     "description": "The density that is too much."},
    {"name": "rate", "type": "number", "default": 4, "range": [0, 1e6], "slider": [0, 30], "unit": "/s",
     "description": "How fast they die there. If it is high, a whole crowd goes at once instead of thinning."}
  ]
} */
bool apply(Parameters self, Particle p, float dt) {
    return p.density > self.above && dies_by_chance(self.random, p, self.rate, dt);
}
