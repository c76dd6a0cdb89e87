/* {
  "id": "character_surface",
  "stage": "shape",
  "description": "Spawns particles evenly over the moving surface of the effect's character. With Inherit velocity they take the surface's velocity.",
  "aliases": ["Skeletal Mesh Location", "Skinned mesh", "Animated mesh", "Morph targets", "Dissolve edge", "Disintegrate"],
  "traits": ["uses_character", "changes_hue"],
  "parameters": [
    {"name": "use_colors", "type": "boolean", "default": false, "attributes": ["kept_traits", "kept_color"],
     "description": "Multiplies each particle's colour by the surface's base colour, vertex colour and texture."},
    {"name": "dissolve_amount", "type": "number", "unset": "Everywhere", "range": [0, 1],
     "description": "Spawns only at the edge of a dissolve that has gone this far, and nowhere at 0 or 1. The character's settings give its pattern."},
    {"name": "dissolve_edge", "label": "Edge width", "type": "number", "default": 0.04, "range": [0.001, 1], "slider": [0.01, 0.2],
     "depends_on": "dissolve_amount",
     "description": "The width of that edge, in the same units. If the edge covers under a twentieth of the surface, fewer particles spawn."}
  ]
} */
#define SHAPE_MOVES

bool is_at_dissolve_edge(Parameters self, ivec3 corners, vec3 weights) {
    Table mesh = self.character.mesh;
    mat3 rest = mat3(rest_position_of(mesh, corners.x), rest_position_of(mesh, corners.y), rest_position_of(mesh, corners.z));
    mat3x2 uvs = mat3x2(uv_of_vertex(mesh, corners.x), uv_of_vertex(mesh, corners.y), uv_of_vertex(mesh, corners.z));
    float beyond = dissolve_level(self.character, rest * weights, uvs * weights) - self.dissolve_amount;
    return beyond >= 0.0 && beyond < self.dissolve_edge && self.dissolve_amount > 0.0;
}

mat3 skin_triangle(Table mesh, ivec3 corners, int pose) {
    return mat3(skin_vertex(mesh, corners.x, pose).position, skin_vertex(mesh, corners.y, pose).position,
                skin_vertex(mesh, corners.z, pose).position);
}

vec3 area_vector(mat3 corners) {
    return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

vec3 surface_color_at(Table mesh, ivec3 corners, vec3 weights) {
    mat3x4 colors = mat3x4(color_of_vertex(mesh, corners.x), color_of_vertex(mesh, corners.y), color_of_vertex(mesh, corners.z));
    mat3x2 uvs = mat3x2(uv_of_vertex(mesh, corners.x), uv_of_vertex(mesh, corners.y), uv_of_vertex(mesh, corners.z));
    return (colors * weights).rgb * (floatBitsToInt(colors[0].a) < 0 ? vec3(1.0) : base_color_at(mesh, uvs * weights));
}

// Triangles are picked by their area at rest, and then rejected by how much less they have stretched than others. So
// only the triangles that are tried are skinned, however large the mesh is.
Outlet apply(Parameters self) {
    const uint MAX_TRIES = 64u;
    Table mesh = self.character.mesh;
    PosePair poses = self.character.poses;
    ivec3 corners;
    vec3 weights;
    mat3 later;
    bool accepted = false;
    for (uint tries = 0u; tries < MAX_TRIES && !accepted;) {
        vec4 u;
        int triangle;
        bool in_region;
        do {
            u = random4(self.random, tries++);
            triangle = pick_entry(mesh, 1, u.x) - TABLE_HEADER;
            corners = vertices_of_triangle(mesh, triangle);
            weights.yz = u.y + u.z > 1.0 ? 1.0 - u.yz : u.yz;
            weights.x = 1.0 - weights.y - weights.z;
            in_region = !self.has_dissolve_amount || is_at_dissolve_edge(self, corners, weights);
        } while (!in_region && tries < MAX_TRIES);
        later = skin_triangle(mesh, corners, poses.later);
        float rest_area = length(area_vector(
            mat3(rest_position_of(mesh, corners.x), rest_position_of(mesh, corners.y), rest_position_of(mesh, corners.z))));
        accepted = in_region && length(area_vector(later)) > u.w * poses.max_stretch * rest_area;
    }
    vec3 from = skin_triangle(mesh, corners, poses.earlier) * weights;
    vec3 move = later * weights - from;
    outlet_velocity = move * emitter.step_rate;
    return Outlet(from + move * poses.moment, normalize_or_up(area_vector(later) * 1e6),
                  self.use_colors ? surface_color_at(mesh, corners, weights) : vec3(1.0), accepted);
}
