/* {
  "id": "bounds",
  "stage": "sense",
  "description": "Turns back a particle that strays from a region.",
  "outline": {"figure": "region"},
  "parameters": [
    {"name": "region", "type": "choice", "options": ["sphere", "box"], "default": "sphere", "description": "Its form."},
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "description": "Its centre."},
    {"name": "size", "type": "vector3", "default": [10, 10, 10], "range": [0.0001, 1e6], "slider": [1, 100], "unit": "m",
     "description": "Its full width along each axis."},
    {"name": "weight", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 30], "unit": "/s²",
     "description": "Times how far outside it is."}
  ]
} */
void apply(Parameters self, inout Particle p, inout Search search) {
    vec3 at = p.position - self.position;
    vec3 scaled = 2.0 * at / self.size;
    vec3 outward = direction_or_up(scaled / self.size);
    vec3 beyond = self.region == BOUNDS_REGION_BOX ? at - clamp(at, -0.5 * self.size, 0.5 * self.size)
                                                   : outward * dot(outward, at) * (1.0 - 1.0 / max(length(scaled), 1.0));
    desire(p, -self.weight * beyond);
}
