/* {
  "id": "ribbon",
  "stage": "renderer",
  "description": "A band through the particles in birth order. A child has one for each parent.",
  "draws": "strips",
  "groups": ["surface", "flipbook"],
  "attributes": ["anchor", "parent_birth"],
  "parameters": [
    {"name": "width", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 4],
     "description": "Multiplies each particle's size."},
    {"name": "color", "type": "color", "default": [1, 1, 1, 1], "range": [0, 1e6],
     "slider": [0, 4], "description": "Multiplies each particle's colour."}
  ]
} */
vec4 apply(Parameters self, Shown s, out float width) {
    width = s.size * self.width;
    return s.color * self.color;
}

float reach(Parameters self, Shown s) {
    return 0.5 * s.size * self.width;
}
