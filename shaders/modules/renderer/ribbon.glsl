/* {
  "id": "ribbon",
  "stage": "renderer",
  "description": "Draws a band through the particles in the order in which they spawned. A sub-emitter has one ribbon for each parent particle.",
  "aliases": ["Ribbon Renderer", "Particle Strip", "Track"],
  "draws": "strips",
  "groups": ["strip", "surface", "material", "flipbook"],
  "attributes": ["anchor", "parent_birth"],
  "parameters": [
    {"name": "width", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 4],
     "description": "Multiplies each particle's size to give the ribbon's width."},
    {"name": "color", "type": "color", "default": [1, 1, 1, 1], "range": [0, 1e6],
     "slider": [0, 4],
     "description": "Multiplies each particle's colour to give the ribbon's colour."}
  ]
} */
vec4 apply(Parameters self, RenderParticle s, out float width) {
    width = s.size * self.width;
    return s.color * self.color;
}

float bounding_radius(Parameters self, RenderParticle s) {
    return strip_radius(self.strip, self.width, s.size, s.scale);
}
