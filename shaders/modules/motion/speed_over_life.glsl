/* {
  "id": "speed_over_life",
  "stage": "motion",
  "description": "Sets a particle's own speed. Forces then change only its direction.",
  "aliases": ["Speed Modifier", "Scale Velocity", "Velocity curve"],
  "attributes": ["heading"],
  "parameters": [
    {"name": "speed", "type": "number", "default": {"curve": [[0, 3], [1, 0]]}, "range": [0, 1e6],
     "slider": [0, 20], "unit": "m/s",
     "description": "The speed that the particle is given. A particle keeps its heading while this passes through zero."}
  ]
} */
void apply(Parameters self, Particle start, inout Particle p, float dt) {
    p.heading = normalize_or_up(dot(p.velocity, p.velocity) > 1e-12 ? p.velocity : p.heading);
    set_velocity(p, p.heading * self.speed, dt);
}
