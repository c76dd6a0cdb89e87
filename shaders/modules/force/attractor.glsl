/* {
  "id": "attractor",
  "stage": "force",
  "description": "Pulls toward a point.",
  "outline": {"figure": "sphere", "radius": "core"},
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "The centre."},
    {"name": "strength", "type": "number", "default": 10, "range": [-1e12, 1e12],
     "slider": [-50, 50],
     "description": "Acceleration = strength / distance to the power of falloff. Below zero, it repels."},
    {"name": "falloff", "type": "number", "default": 2, "range": [-2, 8], "slider": [0, 3],
     "description": "2 is the inverse square, 0 the same everywhere, and -1 a spring."},
    {"name": "core", "type": "number", "default": 0.1, "range": [0.0001, 1e6], "slider": [0.01, 4],
     "unit": "m", "description": "Within this radius the pull fades to nothing at the centre."},
    {"name": "reach", "type": "number", "unset": "Endless", "range": [0.0001, 1e6],
     "slider": [1, 25], "unit": "m",
     "description": "The pull fades over the last quarter of this distance, and ends there."}
  ]
} */
#include "lib/pull.glsl"

Force apply(Parameters self, Particle p) {
    return accelerate(pull(self.position - p.position, self.strength, self.falloff, self.core, self.reach));
}
