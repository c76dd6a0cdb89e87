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
     "description": "A glTF, OBJ, FBX, STL or PLY file, or a built-in one such as builtin:bird, builtin:cube or builtin:shard."},
    {"name": "fit", "type": "boolean", "default": true,
     "description": "Centres the mesh and makes its longest side the particle's size. Otherwise the size multiplies it."},
    {"name": "scale", "type": "vector3", "default": [1, 1, 1], "range": [1e-06, 1e6],
     "slider": [0.1, 4], "description": "Stretches it along its own axes."},
    {"name": "animation", "type": "choice", "options": ["none", "flap", "swim", "gallop"], "default": "none",
     "description": "Bends a body that faces +Z: its wings up and down, its tail from side to side, or its legs to and fro."},
    {"name": "beats", "type": "number", "default": 3, "range": [0, 1000], "slider": [0.2, 12], "unit": "Hz",
     "depends_on": "animation", "description": "How often. Each particle begins at a moment of its own."},
    {"name": "swing", "type": "number", "default": 1, "range": [0, 10], "slider": [0, 2], "depends_on": "animation",
     "description": "How far. An expression of speed lets a body be still when it stops."}
  ]
} */
// How far a vertex moves, in lengths of the mesh's longest side. `at` runs from -1 to 1 across its bounds.
vec3 mesh_bend(Parameters self, vec3 at, float age) {
    float beat = fract(self.beats * age) + random4(self.random, 1u).x;
    float toward_tail = 0.5 - 0.5 * at.z;
    float leg = max(-at.y - 0.1, 0.0);
    vec2 wing = on_circle(beat - 0.15 * abs(at.x));
    vec2 stride = on_circle(beat + (at.z > 0.0 ? 0.0 : 0.4) + (at.x > 0.0 ? 0.0 : 0.12));
    switch (self.animation) {
    case MESH_ANIMATION_FLAP: return vec3(-0.12 * at.x * wing.y * wing.y, 0.34 * abs(at.x) * wing.y, 0.0);
    case MESH_ANIMATION_SWIM: return vec3((0.015 + 0.12 * toward_tail * toward_tail) * on_circle(beat - 0.7 * toward_tail).y, 0.0, 0.0);
    case MESH_ANIMATION_GALLOP: return vec3(0.0, 0.03 * on_circle(beat + 0.12 * at.z).y + 0.1 * leg * max(stride.x, 0.0), 0.22 * leg * stride.y);
    }
    return vec3(0.0);
}

// The table has two texels for a vertex: its place and u, then its normal and v.
Vertex apply(Parameters self, Shown s, int vertex) {
    vec4 place = table_texel(self.mesh, TABLE_HEADER + 2 * vertex);
    vec4 normal = table_texel(self.mesh, TABLE_HEADER + 2 * vertex + 1);
    if (self.animation != MESH_ANIMATION_NONE) {
        vec4 unit = fitting(self.mesh, true, 1.0);
        vec3 at = (place.xyz - unit.xyz) / max(table_texel(self.mesh, 2).xyz - unit.xyz, 1e-20);
        place.xyz += mesh_bend(self, at, s.draw.subject.age) * self.swing / unit.w;
    }
    vec4 fit = fitting(self.mesh, self.fit, 1.0);
    return Vertex(s.position + s.axes * ((place.xyz - fit.xyz) * fit.w * self.scale * s.size),
                  normalize(s.axes * (normal.xyz / self.scale)), vec2(place.w, normal.w));
}

float reach(Parameters self, Shown s) {
    vec4 fit = fitting(self.mesh, self.fit, 1.0);
    vec3 corner = max(abs(table_texel(self.mesh, 1).xyz - fit.xyz), abs(table_texel(self.mesh, 2).xyz - fit.xyz));
    corner += self.animation == MESH_ANIMATION_NONE ? 0.0 : 0.34 * self.swing / fitting(self.mesh, true, 1.0).w;
    return length(corner * self.scale) * fit.w * s.size;
}
