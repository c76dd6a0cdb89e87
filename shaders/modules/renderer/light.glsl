/* {
  "id": "light",
  "stage": "renderer",
  "description": "Makes the particles light their surroundings, through a few point lights. It draws nothing itself.",
  "aliases": ["Light Renderer", "Lights module", "Point light", "OmniLight", "Glow"],
  "traits": ["emits_light"],
  "draws": "light",
  "parameters": [
    {"name": "intensity", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0.1, 100],
     "description": "Multiplies the light. At 1 the particles emit the light that they would show as soft additive sprites."},
    {"name": "lamps", "label": "Light count", "type": "integer", "default": 2, "range": [1, 8], "varies": false,
     "description": "How many point lights share the light. An effect has at most 16."}
  ]
} */
vec3 apply(Parameters self, RenderParticle s) {
    return s.color.rgb * s.color.a * area_of(s) * self.intensity;
}

float bounding_radius(Parameters self, RenderParticle s) {
    return 0.0;
}
