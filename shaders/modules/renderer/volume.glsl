/* {
  "id": "volume",
  "stage": "renderer",
  "description": "Pours the particles' mass into a grid, which is drawn as smoke, cloud or fire that shades itself.",
  "draws": "volume",
  "parameters": [
    {"name": "extinction", "type": "number", "default": 0.1, "range": [0, 1e9],
     "slider": [0.0001, 10], "unit": "m²/kg",
     "description": "The area of light that a kilogram stops, times the particle's alpha."},
    {"name": "lit", "type": "number", "default": 1, "range": [0, 1],
     "description": "At 1 its colour reflects the sun, the sky and lights. At 0 it glows."},
    {"name": "resolution", "type": "integer", "default": 64, "range": [16, 128], "varies": false,
     "description": "Cells along each side of the particles' bounds."}
  ]
} */
Matter apply(Parameters self, Shown s) {
    return Matter(self.extinction * s.draw.subject.mass * s.color.a * s.scale * s.scale, s.color.rgb * self.lit, s.color.rgb * (1.0 - self.lit));
}

float reach(Parameters self, Shown s) {
    return s.size;
}
