/* {
  "id": "pieces",
  "label": "Fracture pieces",
  "stage": "renderer",
  "description": "Draws the pieces of a fracture shape. Appearance modules that change the size shrink each piece about its own centre.",
  "aliases": ["Destruction renderer", "Chunks", "Shards", "Geometry Collection"],
  "needs_shape": "fracture",
  "draws": "pieces",
  "groups": ["surface", "material", "flipbook"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "inner_color", "type": "color", "default": [0.5, 0.45, 0.4, 1], "range": [0, 1e6], "slider": [0, 4],
     "description": "The colour of the faces that the cuts expose. These faces have no texture."},
    {"name": "inner_glow", "type": "number", "default": 0, "range": [0, 1],
     "description": "At 1 the faces that the cuts expose glow instead of being lit."}
  ]
} */
#include "lib/stages/shape.glsl"

#ifdef IS_FRACTURE
Vertex apply(Parameters self, inout RenderParticle s, int vertex) {
    Piece piece = piece_of(FRACTURE_VALUES, s.context.birth);
    // While the mesh is intact, the inner faces would only show along the cracks.
    if (vertex >= (s.intact ? piece.outer_vertices : piece.vertices)) {
        return Vertex(s.position, UP, vec2(0.0));
    }
    vec4 position = table_texel(FRACTURE_VALUES.mesh, piece.first_hull_point + piece.hull_points + 2 * vertex);
    vec4 normal = table_texel(FRACTURE_VALUES.mesh, piece.first_hull_point + piece.hull_points + 2 * vertex + 1);
    if (vertex >= piece.outer_vertices) {
        s.color = vec4(self.inner_color.rgb, self.inner_color.a * s.color.a);
        s.untextured = true;
        s.emissive = self.inner_glow;
    }
    return Vertex(s.position + s.axes * position.xyz * s.mesh_scale, s.axes * normal.xyz, vec2(position.w, normal.w));
}

float bounding_radius(Parameters self, RenderParticle s) {
    return piece_of(FRACTURE_VALUES, s.context.birth).radius * s.mesh_scale;
}

#define SHADOW_SIZE(s) (2.0 * bounding_radius(PARAMETERS_FOR(s.context), s))
#else
Vertex apply(Parameters self, RenderParticle s, int vertex) {
    return Vertex(s.position, UP, vec2(0.0));
}

float bounding_radius(Parameters self, RenderParticle s) {
    return 0.0;
}
#endif
