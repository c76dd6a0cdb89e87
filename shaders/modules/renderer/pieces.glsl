/* {
  "id": "pieces",
  "stage": "renderer",
  "description": "The pieces of a fracture shape. Appearance modules that change the size shrink each about its own centre.",
  "draws": "meshes",
  "groups": ["surface", "flipbook"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "inner_color", "type": "color", "default": [0.5, 0.45, 0.4, 1], "range": [0, 1e6], "slider": [0, 4],
     "description": "Of the faces that the cuts make, which have no texture."},
    {"name": "inner_glow", "type": "number", "default": 0, "range": [0, 1], "description": "At 1 those glow instead of being lit."}
  ]
} */
#include "lib/stages/shape.glsl"

#ifdef FRACTURED
Vertex apply(Parameters self, inout Shown s, int vertex) {
    Piece piece = piece_of(FRACTURE, s.draw.birth);
    // While it is whole, the inner faces would only show along the cracks.
    if (vertex >= (s.whole ? piece.outer_vertices : piece.vertices)) {
        return Vertex(s.position, UP, vec2(0.0));
    }
    vec4 place = table_texel(FRACTURE.mesh, piece.first_tip + piece.tips + 2 * vertex);
    vec4 normal = table_texel(FRACTURE.mesh, piece.first_tip + piece.tips + 2 * vertex + 1);
    if (vertex >= piece.outer_vertices) {
        s.color = vec4(self.inner_color.rgb, self.inner_color.a * s.color.a);
        s.bare = true;
        s.glow = self.inner_glow;
    }
    return Vertex(s.position + s.axes * place.xyz * s.mesh_scale, s.axes * normal.xyz, vec2(place.w, normal.w));
}

float reach(Parameters self, Shown s) {
    return piece_of(FRACTURE, s.draw.birth).radius * s.mesh_scale;
}

#define SHADOW_SIZE(s) (2.0 * reach(VALUES(s.draw), s))
#else
Vertex apply(Parameters self, Shown s, int vertex) {
    return Vertex(s.position, UP, vec2(0.0));
}

float reach(Parameters self, Shown s) {
    return 0.0;
}
#endif
