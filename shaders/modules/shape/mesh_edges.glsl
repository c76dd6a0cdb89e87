/* {
  "id": "mesh_edges",
  "stage": "shape",
  "description": "A mesh's corners, joined along its edges for the springs module. Each birth makes a whole one, so give it a burst of 1.",
  "attributes": ["rest", "parent_birth", "facing", "torn"],
  "outline": {"figure": "box", "size": "fit"},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "net", "default": "builtin:knot",
     "description": "A glTF, OBJ, FBX, STL or PLY file."},
    {"name": "fit", "type": "number", "unset": "As in the file", "range": [0.0001, 1e6], "slider": [0.5, 8], "unit": "m",
     "varies": false, "description": "Centres the mesh and makes its longest side this long."},
    {"name": "pin_top", "type": "number", "unset": "None", "range": [0, 1], "slider": [0, 0.2], "varies": false,
     "description": "The emitter holds the points within this share of the mesh's height from its top."},
    {"name": "most_points", "type": "integer", "default": 4096, "range": [3, 65536], "slider": [100, 65536], "varies": false,
     "description": "The room that each one takes. The mesh must have no more corners than this."}
  ]
} */
#include "lib/tables/table.glsl"
#include "lib/weave.glsl"

// For each point the table has its place, its normal, its cross, a link for each round, and its corners.
vec4 net_texel(Parameters self, uint point, int texel) {
    ivec3 counts = counts_of(self.mesh);
    return table_texel(self.mesh, TABLE_HEADER + min(int(point), counts.x - 1) * (3 + counts.y + 3 * counts.z) + texel);
}

Outlet apply(Parameters self) {
    uint point = point_of(self.random.birth);
    vec4 fit = fitting(self.mesh, self.has_fit, self.fit);
    Outlet place = outlet((net_texel(self, point, 0).xyz - fit.xyz) * fit.w, net_texel(self, point, 1).xyz);
    place.exists = int(point) < counts_of(self.mesh).x;
    return place;
}

bool is_pinned(Parameters self, uint point) {
    float top = table_texel(self.mesh, 2).y;
    return self.has_pin_top && top - net_texel(self, point, 0).y <= self.pin_top * (top - table_texel(self.mesh, 1).y);
}

Link link_of(Parameters self, uint point, uint round) {
    vec4 link = net_texel(self, point, 3 + int(round));
    return Link(int(link.x), uint(max(link.y, 0.0)));
}

ivec4 cross_of(Parameters self, uint point) {
    return ivec4(net_texel(self, point, 2));
}

Corner corner_of(Parameters self, uint point, int corner) {
    vec4 texel = net_texel(self, point, 3 + counts_of(self.mesh).y + corner);
    return Corner(int(texel.x), texel.yz, 0.0);
}
