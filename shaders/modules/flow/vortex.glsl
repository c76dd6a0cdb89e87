/* {
  "id": "vortex",
  "stage": "flow",
  "description": "Carries particles around an axis, in addition to their own motion.",
  "aliases": ["Vortex Velocity", "Vortex Force", "Swirl", "Tornado"],
  "outline": {"figure": "axis", "direction": "axis"},
  "parameters": [
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "Any point that lies on the axis."},
    {"name": "axis", "type": "vector3", "transform": "vector", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1],
     "description": "The direction of the axis. The rotation follows the right-hand rule."},
    {"name": "rate", "type": "number", "falloff": "tightness", "default": 90, "range": [-1e6, 1e6], "slider": [-360, 360],
     "unit": "°/s",
     "description": "How fast particles orbit at 1 m from the axis."},
    {"name": "tightness", "type": "number", "default": 1, "range": [0, 4], "slider": [0, 2],
     "description": "The rate falls with the distance from the axis, raised to this power. At 0 everything rotates together."},
    {"name": "core", "label": "Core radius", "type": "number", "default": 0.1, "range": [0.0001, 1e6], "slider": [0.01, 4],
     "unit": "m",
     "description": "Within this distance of the axis, the rate stops increasing."}
  ]
} */
Flow apply(Parameters self, Particle p, float dt) {
    vec3 axis = normalize_or_up(self.axis);
    vec3 outward = p.position - self.position;
    outward -= axis * dot(outward, axis);
    float rate = radians(self.rate) / pow(max(length(outward), self.core), self.tightness);
    return flow_over_step(mean_orbital_velocity(axis, rate, outward, dt));
}
