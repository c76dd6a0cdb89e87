/* {
  "id": "trail",
  "stage": "renderer",
  "description": "A band along the way that each particle has come, which outlasts it. Curves run from its head to its tail.",
  "draws": "strips",
  "groups": ["surface", "flipbook"],
  "attributes": ["anchor", "parent_birth"],
  "parameters": [
    {"name": "duration", "type": "number", "default": 0.5, "range": [0.001, 600],
     "slider": [0.05, 3], "unit": "s", "varies": false,
     "description": "How long each part of it lasts."},
    {"name": "width", "type": "number", "default": {"curve": [[0, 1], [1, 0]]}, "range": [0, 1e6],
     "slider": [0, 4], "description": "Multiplies the size that the particle had there."},
    {"name": "color", "type": "color",
     "default": {"gradient": [[0, [1, 1, 1, 1]], [1, [1, 1, 1, 0]]]}, "range": [0, 1e6],
     "slider": [0, 4], "description": "Multiplies the colour that it had there."}
  ]
} */
vec4 apply(Parameters self, Shown s, out float width) {
    width = s.size * self.width;
    return s.color * self.color;
}

float reach(Parameters self, Shown s) {
    return 0.5 * s.size * self.width;
}
