/* {
  "id": "speed_limit",
  "stage": "motion",
  "description": "Keeps a particle's own speed between a minimum and a maximum.",
  "aliases": ["Limit Velocity over Lifetime", "Velocity Limit", "Clamp Velocity", "Max speed"],
  "parameters": [
    {"name": "most", "label": "Max speed", "type": "number", "default": 2, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s",
     "description": "A faster particle is slowed to this speed."},
    {"name": "least", "label": "Min speed", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s",
     "description": "A slower particle, if it is moving at all, is sped up to this speed."}
  ]
} */
void apply(Parameters self, Particle start, inout Particle p, float dt) {
    float speed = length(p.velocity);
    if (speed > 1e-12) {
        set_velocity(p, p.velocity * (min(max(speed, self.least), self.most) / speed), dt);
    }
}
