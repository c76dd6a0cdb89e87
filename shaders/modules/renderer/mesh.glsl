/* {
  "id": "mesh",
  "stage": "renderer",
  "description": "A mesh on each particle, turned by its orientation.",
  "draws": "meshes",
  "groups": ["surface", "flipbook"],
  "attributes": ["orientation"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "vertices", "default": "builtin:sphere",
     "description": "A glTF, OBJ, FBX, STL or PLY file, or builtin:cone, builtin:ring, builtin:shard or builtin:sphere."},
    {"name": "fit", "type": "boolean", "default": true,
     "description": "Centres the mesh and makes its longest side the particle's size. Otherwise the size multiplies it."},
    {"name": "scale", "type": "vector3", "default": [1, 1, 1], "range": [1e-06, 1e6],
     "slider": [0.1, 4], "description": "Stretches it along its own axes."}
  ]
} */
// The table has two texels for a vertex: its place and u, then its normal and v.
Vertex apply(Parameters self, Shown s, int vertex) {
    vec4 place = table_texel(self.mesh, TABLE_HEADER + 2 * vertex);
    vec4 normal = table_texel(self.mesh, TABLE_HEADER + 2 * vertex + 1);
    vec4 fit = fitting(self.mesh, self.fit, 1.0);
    return Vertex(s.position + s.axes * ((place.xyz - fit.xyz) * fit.w * self.scale * s.size),
                  normalize(s.axes * (normal.xyz / self.scale)), vec2(place.w, normal.w));
}

float reach(Parameters self, Shown s) {
    vec4 fit = fitting(self.mesh, self.fit, 1.0);
    vec3 corner = max(abs(table_texel(self.mesh, 1).xyz - fit.xyz), abs(table_texel(self.mesh, 2).xyz - fit.xyz));
    return length(corner * self.scale) * fit.w * s.size;
}
