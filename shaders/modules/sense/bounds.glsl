/* {
  "id": "bounds",
  "label": "Stay in bounds",
  "stage": "sense",
  "description": "Steers a particle back when it strays outside a region.",
  "aliases": ["Containment", "Leash", "Boundary"],
  "outline": {"figure": "region"},
  "parameters": [
    {"name": "region", "type": "choice", "options": ["sphere", "box"], "default": "sphere",
     "description": "The shape of the region."},
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "description": "The position of the region's centre."},
    {"name": "size", "type": "vector3", "default": [10, 10, 10], "range": [0.0001, 1e6], "slider": [1, 100], "unit": "m",
     "description": "The region's full width along each axis."},
    {"name": "weight", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 30], "unit": "/s²",
     "description": "How hard a particle is steered back. It is multiplied by the particle's distance outside the region."}
  ]
} */
void apply(Parameters self, inout Particle p, inout NeighbourQuery query) {
    vec3 at = p.position - self.position;
    vec3 scaled = 2.0 * at / self.size;
    vec3 outward = normalize_or_up(scaled / self.size);
    vec3 beyond = self.region == BOUNDS_REGION_BOX
                      ? at - clamp(at, -0.5 * self.size, 0.5 * self.size)
                      : outward * dot(outward, at) * (1.0 - 1.0 / max(length(scaled), 1.0));
    add_steering(p, -self.weight * beyond);
}
