/* {
  "id": "spiral",
  "stage": "motion",
  "description": "Rotates a particle's velocity about an axis, and keeps its speed.",
  "aliases": ["Tangential Accel", "Rotate velocity", "Helix", "Corkscrew"],
  "outline": {"figure": "axis", "direction": "axis"},
  "parameters": [
    {"name": "axis", "type": "vector3", "transform": "vector", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1],
     "description": "The axis that the velocity rotates about, following the right-hand rule."},
    {"name": "rate", "type": "number", "default": 180, "range": [-1e6, 1e6], "slider": [-720, 720],
     "unit": "°/s",
     "description": "How fast the velocity rotates."}
  ]
} */
#include "lib/math/pose.glsl"

void apply(Parameters self, Particle start, inout Particle p, float dt) {
    vec4 rotation = rotation_from_vector(normalize_or_up(self.axis) * radians(self.rate) * dt);
    set_velocity(p, rotate_by_quat(normalized_rotation(rotation), p.velocity), dt);
}
