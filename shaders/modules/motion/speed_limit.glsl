/* {
  "id": "speed_limit",
  "stage": "motion",
  "description": "Holds a particle's own speed within limits.",
  "parameters": [
    {"name": "most", "type": "number", "default": 2, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s", "description": "The top speed."},
    {"name": "least", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s", "description": "A slower particle that is moving at all speeds up to this."}
  ]
} */
void apply(Parameters self, Particle start, inout Particle p, float dt) {
    float speed = length(p.velocity);
    if (speed > 1e-12) {
        set_velocity(p, p.velocity * (min(max(speed, self.least), self.most) / speed), dt);
    }
}
