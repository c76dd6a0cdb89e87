/* {
  "id": "mesh_surface",
  "stage": "shape",
  "description": "Spawns particles evenly over a mesh's surface, facing along its triangles' normals.",
  "aliases": ["Static Mesh Location", "Emit from mesh", "Directed Points", "Model surface"],
  "outline": {"figure": "box", "size": "fit"},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "surface", "default": "builtin:knot",
     "description": "The mesh to spawn on, as a glTF, OBJ, FBX, STL or PLY file."},
    {"name": "fit", "label": "Fit to size", "type": "number", "unset": "As in the file", "range": [0.0001, 1e6],
     "slider": [0.5, 8], "unit": "m",
     "description": "Centres the mesh and scales it so that its longest side has this length. Set it if nothing shows, because files are often in millimetres."}
  ]
} */
#include "lib/tables/table.glsl"

Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    int triangle = pick_entry(self.mesh, 3, u.x);
    vec3 a = table_texel(self.mesh, triangle).xyz;
    mat2x3 sides = mat2x3(table_texel(self.mesh, triangle + 1).xyz - a, table_texel(self.mesh, triangle + 2).xyz - a);
    vec4 fit = fit_transform(self.mesh, self.has_fit, self.fit);
    vec3 position = a + sides * (u.y + u.z > 1.0 ? 1.0 - u.yz : u.yz);
    return outlet((position - fit.xyz) * fit.w, normalize_or_up(cross(sides[0], sides[1]) * fit.w * fit.w));
}
