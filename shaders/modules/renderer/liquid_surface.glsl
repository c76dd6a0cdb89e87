/* {
  "id": "liquid_surface",
  "stage": "renderer",
  "description": "Merges the particles into one smooth surface, which reflects the sky and refracts what is behind it. The particles' colour tints it.",
  "aliases": ["Fluid renderer", "Water surface", "Metaballs", "Screen-space fluid"],
  "traits": ["no_motion_vectors"],
  "draws": "liquid",
  "parameters": [
    {"name": "swell", "label": "Size scale", "type": "number", "default": 1.6, "range": [0.1, 10], "slider": [1, 3],
     "description": "Multiplies each particle's size, so that neighbours overlap."},
    {"name": "smoothing", "type": "number", "default": 3, "range": [0, 10], "slider": [0, 6], "varies": false,
     "description": "How far the surface is smoothed, in radii of the scaled particles."},
    {"name": "clarity", "type": "number", "default": 0.5, "range": [0.0001, 1e6], "slider": [0.01, 5], "unit": "m", "varies": false,
     "description": "Anything seen through this depth of liquid takes on the particles' colour."},
    {"name": "murk", "label": "Scattering", "type": "number", "default": 0.25, "range": [0, 1], "varies": false,
     "description": "How much the liquid scatters light in the particles' colour, as milk or paint does."},
    {"name": "gloss", "type": "number", "default": 1, "range": [0, 10], "slider": [0, 3], "varies": false,
     "description": "Multiplies the surface's reflections. A value of 1 matches water."},
    {"name": "refraction", "type": "number", "default": 1, "range": [0, 4], "varies": false,
     "description": "Multiplies how far the surface shifts what is behind it."}
  ]
} */
// Returns the radius of the particle's sphere.
float apply(Parameters self, RenderParticle s) {
    return 0.5 * s.size * self.swell;
}

float bounding_radius(Parameters self, RenderParticle s) {
    return apply(self, s);
}
