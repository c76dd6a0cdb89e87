/* {
  "id": "volume",
  "stage": "renderer",
  "description": "Gathers the particles' mass into a grid, which is drawn as self-shadowing smoke, cloud or fire.",
  "aliases": ["Volumetric", "Volume Renderer", "Fog Volume", "Smoke", "Cloud", "Ray marching"],
  "traits": ["no_motion_vectors"],
  "draws": "volume",
  "parameters": [
    {"name": "extinction", "label": "Opacity", "type": "number", "default": 0.1, "range": [0, 1e9],
     "slider": [0.0001, 10], "unit": "m²/kg",
     "description": "The area of light that one kilogram of particles blocks. It is multiplied by each particle's alpha."},
    {"name": "lit", "label": "Lighting", "type": "number", "default": 1, "range": [0, 1],
     "description": "At 1 the volume's colour reflects the sun, the sky and lights. At 0 the volume is unlit and glows."},
    {"name": "resolution", "type": "integer", "default": 64, "range": [16, 128], "varies": false,
     "description": "How many grid cells there are along each side of the particles' bounds."}
  ]
} */
Medium apply(Parameters self, RenderParticle s) {
    return Medium(self.extinction * s.context.particle.mass * s.color.a * s.scale * s.scale, s.color.rgb * self.lit,
                  s.color.rgb * (1.0 - self.lit));
}

float bounding_radius(Parameters self, RenderParticle s) {
    return s.size;
}
