/* {
  "id": "spiral",
  "stage": "motion",
  "description": "Turns a particle's velocity about an axis, and keeps its speed.",
  "outline": {"figure": "axis", "direction": "axis"},
  "parameters": [
    {"name": "axis", "type": "vector3", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1], "description": "The turn follows the right-hand rule."},
    {"name": "rate", "type": "number", "default": 180, "range": [-1e6, 1e6], "slider": [-720, 720],
     "unit": "°/s", "description": "How fast it turns."}
  ]
} */
#include "lib/pose.glsl"

void apply(Parameters self, Particle start, inout Particle p, float dt) {
    vec4 turn = turn_by(direction_or_up(self.axis) * radians(self.rate) * dt);
    set_velocity(p, turned(turn_or_none(turn), p.velocity), dt);
}
