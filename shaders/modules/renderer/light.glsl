/* {
  "id": "light",
  "stage": "renderer",
  "description": "Makes the particles light their surroundings, as a few lamps. It draws nothing itself.",
  "draws": "light",
  "parameters": [
    {"name": "intensity", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0.1, 100],
     "description": "At 1 they give the light that they would show as soft additive sprites."},
    {"name": "lamps", "type": "integer", "default": 2, "range": [1, 8], "varies": false,
     "description": "How many lamps share the light. An effect has at most 16."}
  ]
} */
vec3 apply(Parameters self, Shown s) {
    return s.color.rgb * s.color.a * area_of(s) * self.intensity;
}

float reach(Parameters self, Shown s) {
    return 0.0;
}
