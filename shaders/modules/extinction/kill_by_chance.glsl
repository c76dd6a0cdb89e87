/* {
  "id": "kill_by_chance",
  "stage": "extinction",
  "description": "Ends particles at random, as in radioactive decay.",
  "parameters": [
    {"name": "rate", "type": "number", "default": 0.5, "range": [0, 1e6], "slider": [0, 5],
     "unit": "/s", "description": "After t seconds, e^(-rate × t) of them are left."}
  ]
} */
bool apply(Parameters self, Particle p, float dt) {
    return dies_by_chance(self.random, p, self.rate, dt);
}
