/* {
  "id": "terrain",
  "stage": "renderer",
  "description": "Draws, around each particle, the ground of a heightmap collider with the same image and size. One long-lived particle makes a landscape.",
  "aliases": ["Landscape", "Heightmap renderer", "Ground mesh"],
  "draws": "terrain",
  "groups": ["surface", "material", "flipbook"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "heights", "label": "Heightmap", "type": "asset", "use": "heights", "default": "builtin:hills",
     "description": "A greyscale image of the ground as seen from above, with its top toward -Z."},
    {"name": "size", "type": "vector3", "default": [10, 1, 10], "range": [0.0001, 1e6], "slider": [0.1, 40], "unit": "m",
     "varies": false,
     "description": "The ground's width, the height of white above black, and the ground's depth."},
    {"name": "cells", "label": "Resolution", "type": "integer", "default": 96, "range": [1, 1024], "slider": [16, 256], "varies": false,
     "description": "How many cells the ground is drawn with along each side."}
  ]
} */
#include "lib/tables/height_field.glsl"

Vertex apply(Parameters self, RenderParticle s, int vertex) {
    const ivec2 CORNERS[] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    int cells = int(self.cells);
    vec2 uv = vec2(ivec2(vertex / 6 % cells, vertex / 6 / cells) + CORNERS[vertex % 6]) / self.cells;
    HeightSample ground = sample_height_field(self.heights, self.size, uv, 1.0 / self.cells);
    return Vertex(s.position + s.effect_axes * ground.position * s.scale, s.effect_axes * ground.normal, uv);
}

float bounding_radius(Parameters self, RenderParticle s) {
    return length(self.size * vec3(0.5, 1.0, 0.5)) * s.scale;
}
