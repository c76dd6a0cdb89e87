/* {
  "id": "follow_path",
  "stage": "flow",
  "description": "Carries each particle along a path. A particle begins at the path's start when it spawns.",
  "aliases": ["Follow Spline", "Curve follow", "NURBS Curve", "Rail"],
  "parameters": [
    {"name": "points", "type": "path", "transform": "point", "default": [[0, 0, 0], [1, 1, 0], [-1, 2, 0], [0, 3, 0]],
     "description": "The points that the path passes through. The path is a loop if the last point equals the first."},
    {"name": "speed", "type": "number", "unset": "Over its life", "range": [0, 1e6],
     "slider": [0.25, 16], "unit": "m/s",
     "description": "How fast particles move along the path. If this is unset, each particle reaches the end as it dies."},
    {"name": "pull", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 10],
     "unit": "/s",
     "description": "How quickly a particle is pulled onto the path. At 0 it keeps its offset from the path."}
  ]
} */
Flow apply(Parameters self, Particle p, float dt) {
    dt = max(dt, 1e-5);
    float rate = self.has_speed ? self.speed / max(length_of(self.points), 1e-9) : 1.0 / lifetime_of(p);
    vec3 from = place_on(self.points, (age_of(p) - 0.5 * dt) * rate);
    vec3 to = place_on(self.points, (age_of(p) + 0.5 * dt) * rate);
    return flow_over_step((to - from) / dt + (from - p.position) * self.pull * damped_weights(self.pull * dt).x);
}
