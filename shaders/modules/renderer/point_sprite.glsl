/* {
  "id": "point_sprite",
  "stage": "renderer",
  "description": "Draws each particle as a dot with a fixed width on the screen.",
  "aliases": ["Point renderer", "Dot", "Pixel", "Point cloud"],
  "traits": ["sized_in_pixels"],
  "draws": "quads",
  "groups": ["surface", "material", "flipbook", "sorting"],
  "defaults": {"profile": "square"},
  "parameters": [
    {"name": "pixels", "label": "Width", "type": "number", "default": 2, "range": [0.01, 1000], "slider": [1, 16],
     "unit": "px",
     "description": "The dot's width on the screen, however far away it is."}
  ]
} */
Quad apply(Parameters self, RenderParticle s) {
    float radius = 0.5 * self.pixels * metres_per_pixel(s.position);
    return Quad(s.position, camera[0].xyz * radius, camera[1].xyz * radius, 1.0);
}

float bounding_radius(Parameters self, RenderParticle s) {
    return 0.0;
}
