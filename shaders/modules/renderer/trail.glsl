/* {
  "id": "trail",
  "stage": "renderer",
  "description": "Draws a band along the path that each particle has taken, which outlasts the particle. Curves run from the trail's head to its tail.",
  "aliases": ["Trails", "Trail Renderer", "Ribbon Trail", "Tube Trail", "Contrail", "Weapon trail", "Sword trail"],
  "traits": ["trail"],
  "draws": "strips",
  "groups": ["strip", "surface", "material", "flipbook"],
  "attributes": ["anchor", "parent_birth"],
  "parameters": [
    {"name": "duration", "type": "number", "default": 0.5, "range": [0.001, 600],
     "slider": [0.05, 3], "unit": "s", "varies": false,
     "description": "How long each part of the trail lasts."},
    {"name": "width", "type": "number", "default": {"curve": [[0, 1], [1, 0]]}, "range": [0, 1e6],
     "slider": [0, 4],
     "description": "Multiplies the size that the particle had at each point of the trail."},
    {"name": "color", "type": "color",
     "default": {"gradient": [[0, [1, 1, 1, 1]], [1, [1, 1, 1, 0]]]}, "range": [0, 1e6],
     "slider": [0, 4],
     "description": "Multiplies the colour that the particle had at each point of the trail."}
  ]
} */
vec4 apply(Parameters self, RenderParticle s, out float width) {
    width = s.size * self.width;
    return s.color * self.color;
}

float bounding_radius(Parameters self, RenderParticle s) {
    return strip_radius(self.strip, self.width, s.size, s.scale);
}
