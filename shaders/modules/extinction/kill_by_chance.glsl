/* {
  "id": "kill_by_chance",
  "stage": "extinction",
  "description": "Kills particles at random, as in radioactive decay.",
  "aliases": ["Random kill", "Decay", "Lifetime randomness"],
  "parameters": [
    {"name": "rate", "type": "number", "default": 0.5, "range": [0, 1e6], "slider": [0, 5],
     "unit": "/s",
     "description": "How quickly particles die. After t seconds, the fraction e^(-rate × t) of them is left."}
  ]
} */
bool apply(Parameters self, Particle p, float dt) {
    return dies_by_chance(self.random, p, self.rate, dt);
}
