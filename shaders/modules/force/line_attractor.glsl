/* {
  "id": "line_attractor",
  "stage": "force",
  "description": "Pulls particles toward the nearest point of a line.",
  "aliases": ["Line Attraction Force", "Axis attractor"],
  "functions": ["stiffness"],
  "outline": "line",
  "parameters": [
    {"name": "from", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The position of one end of the line."},
    {"name": "to", "type": "vector3", "transform": "point", "default": [0, 4, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The position of the other end of the line."},
    {"name": "strength", "type": "number", "falloff": "falloff", "default": 10, "range": [-1e12, 1e12],
     "slider": [-50, 50],
     "description": "The acceleration is this strength divided by the distance raised to the falloff. A negative strength repels."},
    {"name": "falloff", "type": "number", "default": 1, "range": [-2, 8], "slider": [0, 3],
     "description": "How the pull changes with distance: 0 is the same everywhere, and -1 is a spring."},
    {"name": "core", "label": "Core radius", "type": "number", "default": 0.1, "range": [0.0001, 1e6], "slider": [0.01, 4],
     "unit": "m",
     "description": "Within this distance of the line, the pull fades to nothing at the centre."},
    {"name": "reach", "label": "Range", "type": "number", "unset": "Endless", "range": [0.0001, 1e6],
     "slider": [1, 25], "unit": "m",
     "description": "The pull ends at this distance, and fades out over the last quarter of it."}
  ]
} */
#include "lib/step/attractor.glsl"

vec3 line_attractor_inward(Parameters self, vec3 position) {
    vec3 line = self.to - self.from;
    return self.from + line * clamp(dot(position - self.from, line) / max(dot(line, line), 1e-20), 0.0, 1.0) - position;
}

Force apply(Parameters self, Particle p) {
    return accelerate(
        attractor_pull(line_attractor_inward(self, p.position), self.strength, self.falloff, self.core, self.reach));
}

float stiffness(Parameters self, Particle p, float dt) {
    vec3 inward = line_attractor_inward(self, p.position);
    vec3 travel = inward - line_attractor_inward(self, p.position + p.velocity * dt);
    return attractor_stiffness(inward, travel, length(travel) / max(dt, 1e-9), self.strength, self.falloff, self.core,
                               self.reach);
}
