/* {
  "id": "mesh",
  "stage": "renderer",
  "description": "Draws a mesh on each particle, rotated by the particle's orientation.",
  "aliases": ["Mesh Renderer", "Model", "Draw Pass", "Instanced mesh", "Debris"],
  "draws": "meshes",
  "groups": ["surface", "material", "flipbook"],
  "attributes": ["orientation"],
  "defaults": {"blend": "cutout", "profile": "square", "lit": 1},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "vertices", "default": "builtin:sphere",
     "description": "The mesh to draw: a glTF, OBJ, FBX, STL or PLY file, or a built-in mesh such as builtin:bird, builtin:cube or builtin:shard."},
    {"name": "fit", "label": "Fit to size", "type": "boolean", "default": true,
     "description": "Centres the mesh and scales its longest side to the particle's size. Otherwise the size multiplies the mesh as it is."},
    {"name": "scale", "type": "vector3", "default": [1, 1, 1], "range": [1e-06, 1e6],
     "slider": [0.1, 4],
     "description": "Scales the mesh along its own axes."},
    {"name": "vertex_colors", "label": "Vertex colours", "type": "boolean", "default": false,
     "description": "Multiplies the particle's colour and alpha by those of the mesh's vertices."},
    {"name": "file_material", "label": "File's material", "type": "boolean", "default": false,
     "description": "Uses the base colours of the file's own materials, and its base colour texture unless a texture is set here."},
    {"name": "animation", "type": "choice", "options": ["none", "flap", "swim", "gallop"], "default": "none",
     "description": "Animates a body that faces +Z. Flap moves its wings up and down, swim moves its tail from side to side, and gallop moves its legs to and fro."},
    {"name": "beats", "label": "Animation rate", "type": "number", "default": 3, "range": [0, 1000], "slider": [0.2, 12], "unit": "Hz",
     "depends_on": "animation",
     "description": "How many cycles the animation plays each second. Each particle starts at a different point in the cycle."},
    {"name": "swing", "label": "Amplitude", "type": "number", "default": 1, "range": [0, 10], "slider": [0, 2], "depends_on": "animation",
     "description": "How far the animation bends the mesh. An expression that uses speed lets a body be still when it stops."}
  ]
} */
// Returns a vertex's displacement, relative to the mesh's longest side. `at` runs from -1 to 1 across the bounds.
vec3 mesh_bend(Parameters self, vec3 at, float age) {
    float beat = fract(self.beats * age) + random4(self.random, 1u).x;
    float toward_tail = 0.5 - 0.5 * at.z;
    float leg = max(-at.y - 0.1, 0.0);
    vec2 wing = unit_circle_point(beat - 0.15 * abs(at.x));
    vec2 stride = unit_circle_point(beat + (at.z > 0.0 ? 0.0 : 0.4) + (at.x > 0.0 ? 0.0 : 0.12));
    switch (self.animation) {
    case MESH_ANIMATION_FLAP: return vec3(-0.12 * at.x * wing.y * wing.y, 0.34 * abs(at.x) * wing.y, 0.0);
    case MESH_ANIMATION_SWIM:
        return vec3((0.015 + 0.12 * toward_tail * toward_tail) * unit_circle_point(beat - 0.7 * toward_tail).y, 0.0,
                    0.0);
    case MESH_ANIMATION_GALLOP:
        return vec3(0.0, 0.03 * unit_circle_point(beat + 0.12 * at.z).y + 0.1 * leg * max(stride.x, 0.0),
                    0.22 * leg * stride.y);
    }
    return vec3(0.0);
}

// The table has two texels per vertex: its position and U, and then its normal and V. Any vertex colours follow, and
// then any base colours, one for each triangle. The sign of their alpha is negative where there is no texture.
Vertex apply(Parameters self, inout RenderParticle s, int vertex) {
    ivec3 counts = counts_of(self.mesh);
    if (self.vertex_colors && counts.y > 0) {
        s.color *= table_texel(self.mesh, TABLE_HEADER + 2 * counts.x + vertex);
    }
    if (self.file_material && counts.z > 0) {
        vec4 base = table_texel(self.mesh, TABLE_HEADER + 2 * counts.x + counts.y + vertex / 3);
        s.color *= abs(base);
        s.untextured = !self.surface.has_texture && floatBitsToInt(base.a) < 0;
    }
    vec4 position = table_texel(self.mesh, TABLE_HEADER + 2 * vertex);
    vec4 normal = table_texel(self.mesh, TABLE_HEADER + 2 * vertex + 1);
    if (self.animation != MESH_ANIMATION_NONE) {
        vec4 unit = fit_transform(self.mesh, true, 1.0);
        vec3 at = (position.xyz - unit.xyz) / max(table_texel(self.mesh, 2).xyz - unit.xyz, 1e-20);
        position.xyz += mesh_bend(self, at, s.context.particle.age) * self.swing / unit.w;
    }
    vec4 fit = fit_transform(self.mesh, self.fit, 1.0);
    return Vertex(s.position + s.axes * ((position.xyz - fit.xyz) * fit.w * self.scale * s.size),
                  normalize(s.axes * (normal.xyz / self.scale)), vec2(position.w, normal.w));
}

float bounding_radius(Parameters self, RenderParticle s) {
    vec4 fit = fit_transform(self.mesh, self.fit, 1.0);
    vec3 corner = max(abs(table_texel(self.mesh, 1).xyz - fit.xyz), abs(table_texel(self.mesh, 2).xyz - fit.xyz));
    corner += self.animation == MESH_ANIMATION_NONE ? 0.0 : 0.34 * self.swing / fit_transform(self.mesh, true, 1.0).w;
    return length(corner * self.scale) * fit.w * s.size;
}
