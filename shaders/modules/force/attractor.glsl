/* {
  "id": "attractor",
  "stage": "force",
  "description": "Pulls particles toward a point.",
  "aliases": ["Point Attraction Force", "Point Force", "Attractor Sphere", "Radial Accel", "Attractive Force", "Gravity well", "Magnet", "Repel"],
  "functions": ["stiffness"],
  "outline": {"figure": "sphere", "radius": "core"},
  "parameters": [
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The point that particles are pulled toward."},
    {"name": "strength", "type": "number", "falloff": "falloff", "default": 10, "range": [-1e12, 1e12],
     "slider": [-50, 50],
     "description": "The acceleration is this strength divided by the distance raised to the falloff. A negative strength repels."},
    {"name": "falloff", "type": "number", "default": 2, "range": [-2, 8], "slider": [0, 3],
     "description": "How the pull changes with distance: 2 is the inverse square, 0 is the same everywhere, and -1 is a spring."},
    {"name": "core", "label": "Core radius", "type": "number", "default": 0.1, "range": [0.0001, 1e6], "slider": [0.01, 4],
     "unit": "m",
     "description": "Within this radius, the pull fades to nothing at the centre."},
    {"name": "reach", "label": "Range", "type": "number", "unset": "Endless", "range": [0.0001, 1e6],
     "slider": [1, 25], "unit": "m",
     "description": "The pull ends at this distance, and fades out over the last quarter of it."}
  ]
} */
#include "lib/step/attractor.glsl"

Force apply(Parameters self, Particle p) {
    return accelerate(attractor_pull(self.position - p.position, self.strength, self.falloff, self.core, self.reach));
}

float stiffness(Parameters self, Particle p, float dt) {
    return attractor_stiffness(self.position - p.position, p.velocity * dt, length(p.velocity), self.strength,
                               self.falloff, self.core, self.reach);
}
