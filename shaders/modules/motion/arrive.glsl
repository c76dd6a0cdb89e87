/* {
  "id": "arrive",
  "stage": "motion",
  "description": "Brings each particle smoothly to rest at a target, without overshooting.",
  "aliases": ["Homing", "Move to target", "Lerp position", "Position Easing"],
  "outline": {"figure": "point", "position": "target"},
  "parameters": [
    {"name": "target", "type": "vector3", "transform": "point", "default": [0, 3, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The position at which each particle comes to rest."},
    {"name": "by", "label": "Arrival time", "type": "number", "default": 1, "range": [0.001, 1],
     "description": "When each particle reaches the target, as a fraction of its life."}
  ]
} */
void apply(Parameters self, Particle start, inout Particle p, float dt) {
    float remaining = (self.by * p.life_steps - start.steps) / emitter.step_rate;
    if (remaining <= dt * 1.0001) {
        p.position = self.target;
        p.velocity = vec3(0.0);
        return;
    }
    // The cubic that ends at rest overshoots only if it starts at over three times the mean speed.
    vec3 mean = (self.target - start.position) / remaining;
    vec3 to_target = normalize_or_up(mean);
    vec3 velocity = p.velocity - to_target * max(dot(p.velocity, to_target) - 3.0 * length(mean), 0.0);
    float s = dt / remaining;
    p.position = start.position + dt * (mean * s * (3.0 - 2.0 * s) + velocity * (1.0 - s) * (1.0 - s));
    p.velocity = (1.0 - s) * (mean * 6.0 * s + velocity * (1.0 - 3.0 * s));
}
