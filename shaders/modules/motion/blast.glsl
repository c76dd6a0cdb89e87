/* {
  "id": "blast",
  "stage": "motion",
  "description": "Applies a brief pressure away from a point, which throws light particles the furthest.",
  "aliases": ["Radial Impulse", "Explosion force", "Shock wave"],
  "outline": "sphere",
  "parameters": [
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The centre of the blast."},
    {"name": "time", "type": "number", "default": 0.5, "range": [0, 1e6], "slider": [0, 5],
     "unit": "s",
     "description": "When the blast happens, within the effect's duration."},
    {"name": "duration", "type": "number", "default": 0.05, "range": [0.0001, 1e6],
     "slider": [0.01, 2], "unit": "s",
     "description": "How long the blast's pressure lasts."},
    {"name": "impulse", "type": "number", "default": 10, "range": [-1e9, 1e9], "slider": [-50, 50],
     "unit": "N·s",
     "description": "At the centre, a particle gains a speed of impulse / mass. A negative impulse pulls inward."},
    {"name": "radius", "type": "number", "default": 5, "range": [0.0001, 1e6], "slider": [0.5, 20],
     "unit": "m",
     "description": "The blast weakens evenly to nothing at this distance."}
  ]
} */
void apply(Parameters self, Particle start, inout Particle p, float dt) {
    vec2 passed =
        clamp((vec2(start.schedule_steps, p.schedule_steps) / emitter.step_rate - self.time) / self.duration, 0.0, 1.0);
    vec3 outward = p.position - self.position;
    float delta_velocity =
        self.impulse / p.mass * (passed.y - passed.x) * max(1.0 - length(outward) / self.radius, 0.0);
    set_velocity(p, p.velocity + normalize_or_up(outward) * delta_velocity, dt);
}
