/* {
  "id": "jitter",
  "stage": "motion",
  "description": "Gives particles random kicks, as in Brownian motion. The result does not depend on the step rate.",
  "aliases": ["Jitter Position", "Brownian motion", "Random force", "Random walk", "Shake"],
  "parameters": [
    {"name": "strength", "type": "vector3", "default": [1, 1, 1], "range": [0, 1e6],
     "slider": [0, 10], "unit": "m/s",
     "description": "The standard deviation that the velocity gains along each axis in one second."}
  ]
} */
void apply(Parameters self, Particle start, inout Particle p, float dt) {
    vec3 u = random4(self.random, floatBitsToUint(p.steps)).xyz * 2.0 - 1.0;
    set_velocity(p, p.velocity + self.strength * u * sqrt(3.0 * dt), dt);
}
