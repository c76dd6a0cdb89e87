/* {
  "id": "character",
  "stage": "renderer",
  "description": "Draws the effect's character in its current pose, with its origin on each particle. Use it for a dissolve, a hologram or a glowing shell, with a burst of 1.",
  "aliases": ["Skinned mesh", "Skeletal mesh", "Dissolve", "Hologram", "Ghost"],
  "draws": "character",
  "traits": ["uses_character"],
  "groups": ["surface", "material", "flipbook"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "use_colors", "type": "boolean", "default": true,
     "description": "Multiplies the particle's colour by the file's base colours, vertex colours and texture."},
    {"name": "dissolve_amount", "type": "number", "unset": "None", "range": [0, 1],
     "description": "How much of the surface has dissolved. The character's settings give the pattern."},
    {"name": "dissolve_edge", "label": "Edge width", "type": "number", "default": 0.04, "range": [0.001, 1], "slider": [0.01, 0.2],
     "depends_on": "dissolve_amount",
     "description": "The width of the glowing edge, in the same units."},
    {"name": "dissolve_color", "label": "Edge color", "type": "color", "default": [8, 2.5, 0.4, 1], "range": [0, 1e6], "slider": [0, 10],
     "depends_on": "dissolve_amount",
     "description": "The colour of that edge."}
  ]
} */
int character_vertex(Parameters self, int vertex) {
    return vertices_of_triangle(self.character.mesh, vertex / 3)[vertex % 3];
}

Vertex apply(Parameters self, inout RenderParticle s, int index) {
    Table mesh = self.character.mesh;
    int vertex = character_vertex(self, index);
    s.untextured = !self.surface.has_texture;
    if (self.use_colors) {
        s.color *= abs(color_of_vertex(mesh, vertex));
        s.untextured = s.untextured && floatBitsToInt(color_of_vertex(mesh, vertex).a) < 0;
    }
    SkinnedPoint point = skin_vertex(mesh, vertex, self.character.poses);
    return Vertex(s.position + s.effect_axes * point.position * s.scale, s.effect_axes * point.normal, uv_of_vertex(mesh, vertex));
}

float bounding_radius(Parameters self, RenderParticle s) {
    return self.character.poses.radius * s.scale;
}
