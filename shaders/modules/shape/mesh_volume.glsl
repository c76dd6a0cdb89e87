/* {
  "id": "mesh_volume",
  "stage": "shape",
  "description": "The inside of a closed mesh, facing away from its middle.",
  "outline": {"figure": "box", "size": "fit"},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "solid", "default": "builtin:knot",
     "description": "A glTF, OBJ, FBX, STL or PLY file."},
    {"name": "fit", "type": "number", "unset": "As in the file", "range": [0.0001, 1e6],
     "slider": [0.5, 8], "unit": "m",
     "description": "Centres the mesh and makes its longest side this long."}
  ]
} */
#include "lib/tables/table.glsl"

Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    int column = pick_entry(self.mesh, 2, u.x);
    vec3 place = table_texel(self.mesh, column).xyz + table_texel(self.mesh, column + 1).xyz * u.yzw;
    vec4 fit = fitting(self.mesh, self.has_fit, self.fit);
    return outlet((place - fit.xyz) * fit.w, direction_or_up(place - fitting(self.mesh, true, 1.0).xyz));
}
