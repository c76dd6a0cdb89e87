/* {
  "id": "liquid_surface",
  "stage": "renderer",
  "description": "Melts the particles into one smooth surface, which reflects the sky and bends what is behind it. Their colour tints it.",
  "draws": "liquid",
  "parameters": [
    {"name": "swell", "type": "number", "default": 1.6, "range": [0.1, 10], "slider": [1, 3],
     "description": "Multiplies each particle's size, so that they overlap."},
    {"name": "smoothing", "type": "number", "default": 3, "range": [0, 10], "slider": [0, 6], "varies": false,
     "description": "How far the surface is smoothed, in those radii."},
    {"name": "clarity", "type": "number", "default": 0.5, "range": [0.0001, 1e6], "slider": [0.01, 5], "unit": "m", "varies": false,
     "description": "What is seen through this much of it takes the particles' colour."},
    {"name": "murk", "type": "number", "default": 0.25, "range": [0, 1], "varies": false,
     "description": "How much it scatters light in that colour, as milk or paint does."},
    {"name": "gloss", "type": "number", "default": 1, "range": [0, 10], "slider": [0, 3], "varies": false,
     "description": "Multiplies its reflections. 1 is water's."},
    {"name": "refraction", "type": "number", "default": 1, "range": [0, 4], "varies": false,
     "description": "Multiplies how far it shifts what is behind it."}
  ]
} */
// A ball's radius.
float apply(Parameters self, Shown s) {
    return 0.5 * s.size * self.swell;
}

float reach(Parameters self, Shown s) {
    return apply(self, s);
}
