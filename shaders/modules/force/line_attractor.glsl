/* {
  "id": "line_attractor",
  "stage": "force",
  "description": "Pulls toward the nearest point of a line.",
  "outline": "line",
  "parameters": [
    {"name": "from", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "One end."},
    {"name": "to", "type": "vector3", "default": [0, 4, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "The other."},
    {"name": "strength", "type": "number", "default": 10, "range": [-1e12, 1e12],
     "slider": [-50, 50],
     "description": "Acceleration = strength / distance to the power of falloff. Below zero, it repels."},
    {"name": "falloff", "type": "number", "default": 1, "range": [-2, 8], "slider": [0, 3],
     "description": "0 is the same everywhere, and -1 a spring."},
    {"name": "core", "type": "number", "default": 0.1, "range": [0.0001, 1e6], "slider": [0.01, 4],
     "unit": "m", "description": "Within this radius the pull fades to nothing at the centre."},
    {"name": "reach", "type": "number", "unset": "Endless", "range": [0.0001, 1e6],
     "slider": [1, 25], "unit": "m",
     "description": "The pull fades over the last quarter of this distance, and ends there."}
  ]
} */
#include "lib/pull.glsl"

Force apply(Parameters self, Particle p) {
    vec3 line = self.to - self.from;
    float along = clamp(dot(p.position - self.from, line) / max(dot(line, line), 1e-20), 0.0, 1.0);
    return accelerate(pull(self.from + line * along - p.position, self.strength, self.falloff, self.core, self.reach));
}
