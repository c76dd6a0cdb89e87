/* {
  "id": "terrain",
  "stage": "renderer",
  "description": "The ground of a height_collider with the same picture and size, about each particle. One long-lived particle makes a landscape.",
  "draws": "meshes",
  "groups": ["surface", "flipbook"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "heights", "type": "asset", "use": "heights", "default": "builtin:hills",
     "description": "Seen from above, with its top toward -Z."},
    {"name": "size", "type": "vector3", "default": [10, 1, 10], "range": [0.0001, 1e6], "slider": [0.1, 40], "unit": "m",
     "varies": false, "description": "Its width, the height of white above black, and its depth."},
    {"name": "cells", "type": "integer", "default": 96, "range": [1, 1024], "slider": [16, 256], "varies": false,
     "description": "How finely it is drawn, along each side."}
  ]
} */
#include "lib/tables/ground.glsl"

Vertex apply(Parameters self, Shown s, int vertex) {
    const ivec2 CORNERS[] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    int cells = int(self.cells);
    vec2 uv = vec2(ivec2(vertex / 6 % cells, vertex / 6 / cells) + CORNERS[vertex % 6]) / self.cells;
    Ground ground = ground_of(self.heights, self.size, uv, 1.0 / self.cells);
    return Vertex(s.position + s.effect_axes * ground.place * s.scale, s.effect_axes * ground.normal, uv);
}

float reach(Parameters self, Shown s) {
    return length(self.size * vec3(0.5, 1.0, 0.5)) * s.scale;
}
