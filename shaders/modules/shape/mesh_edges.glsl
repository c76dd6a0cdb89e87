/* {
  "id": "mesh_edges",
  "stage": "shape",
  "description": "Spawns a mesh's vertices, joined along its edges for the springs module. Each spawn makes a whole mesh, so use a burst of 1.",
  "aliases": ["Soft body mesh", "Cloth from mesh", "Wireframe", "Net"],
  "traits": ["spring_mesh"],
  "spring_mesh": {"points": "most_points"},
  "attributes": ["rest", "parent_birth", "facing", "torn"],
  "outline": {"figure": "box", "size": "fit"},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "net", "default": "builtin:knot",
     "description": "The mesh to simulate, as a glTF, OBJ, FBX, STL or PLY file."},
    {"name": "fit", "label": "Fit to size", "type": "number", "unset": "As in the file", "range": [0.0001, 1e6], "slider": [0.5, 8], "unit": "m",
     "varies": false,
     "description": "Centres the mesh and scales it so that its longest side has this length."},
    {"name": "pin_top", "type": "number", "unset": "None", "range": [0, 1], "slider": [0, 0.2], "varies": false,
     "description": "Pins to the emitter the points that lie within this fraction of the mesh's height from its top."},
    {"name": "most_points", "label": "Max points", "type": "integer", "default": 4096, "range": [3, 65536], "slider": [100, 65536], "varies": false,
     "description": "How many particles are reserved for each copy. The mesh must not have more vertices than this."}
  ]
} */
#include "lib/tables/table.glsl"
#include "lib/structures/spring_mesh.glsl"

// For each point, the table holds its position, its normal, its adjacent points, a spring for each batch, and its
// corners.
vec4 mesh_edges_texel(Parameters self, uint point, int texel) {
    ivec3 counts = counts_of(self.mesh);
    return table_texel(self.mesh, TABLE_HEADER + min(int(point), counts.x - 1) * (3 + counts.y + 3 * counts.z) + texel);
}

Outlet apply(Parameters self) {
    uint point = point_of(self.random.birth);
    vec4 fit = fit_transform(self.mesh, self.has_fit, self.fit);
    Outlet result =
        outlet((mesh_edges_texel(self, point, 0).xyz - fit.xyz) * fit.w, mesh_edges_texel(self, point, 1).xyz);
    result.exists = int(point) < counts_of(self.mesh).x;
    return result;
}

bool is_pinned(Parameters self, uint point) {
    float top = table_texel(self.mesh, 2).y;
    return self.has_pin_top &&
           top - mesh_edges_texel(self, point, 0).y <= self.pin_top * (top - table_texel(self.mesh, 1).y);
}

MeshSpring spring_of(Parameters self, uint point, uint batch) {
    vec4 spring = mesh_edges_texel(self, point, 3 + int(batch));
    return MeshSpring(int(spring.x), uint(max(spring.y, 0.0)));
}

ivec4 adjacent_points_of(Parameters self, uint point) {
    return ivec4(mesh_edges_texel(self, point, 2));
}

Corner corner_of(Parameters self, uint point, int corner) {
    vec4 texel = mesh_edges_texel(self, point, 3 + counts_of(self.mesh).y + corner);
    return Corner(int(texel.x), texel.yz, 0.0);
}
