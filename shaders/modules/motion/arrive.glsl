/* {
  "id": "arrive",
  "stage": "motion",
  "description": "Brings each particle smoothly to rest at a target, without overshooting.",
  "outline": {"figure": "point", "position": "target"},
  "parameters": [
    {"name": "target", "type": "vector3", "default": [0, 3, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "Where it ends."},
    {"name": "by", "type": "number", "default": 1, "range": [0.001, 1],
     "description": "When it gets there, as a share of its life."}
  ]
} */
void apply(Parameters self, Particle start, inout Particle p, float dt) {
    float left = (self.by * p.life_steps - start.steps) / emitter.step_rate;
    if (left <= dt * 1.0001) {
        p.position = self.target;
        p.velocity = vec3(0.0);
        return;
    }
    // The cubic that ends at rest overshoots only if it sets out at over three times the mean speed.
    vec3 mean = (self.target - start.position) / left;
    vec3 toward = direction_or_up(mean);
    vec3 velocity = p.velocity - toward * max(dot(p.velocity, toward) - 3.0 * length(mean), 0.0);
    float s = dt / left;
    p.position = start.position + dt * (mean * s * (3.0 - 2.0 * s) + velocity * (1.0 - s) * (1.0 - s));
    p.velocity = (1.0 - s) * (mean * 6.0 * s + velocity * (1.0 - 3.0 * s));
}
