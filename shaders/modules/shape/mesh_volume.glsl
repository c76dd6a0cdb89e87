/* {
  "id": "mesh_volume",
  "stage": "shape",
  "description": "Spawns particles inside a closed mesh, facing away from its centre.",
  "aliases": ["Emit inside mesh", "Fill mesh", "Emission Points"],
  "outline": {"figure": "box", "size": "fit"},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "solid", "default": "builtin:knot",
     "description": "The mesh to fill, as a glTF, OBJ, FBX, STL or PLY file."},
    {"name": "fit", "label": "Fit to size", "type": "number", "unset": "As in the file", "range": [0.0001, 1e6],
     "slider": [0.5, 8], "unit": "m",
     "description": "Centres the mesh and scales it so that its longest side has this length."}
  ]
} */
#include "lib/tables/table.glsl"

#define NORMAL_IS_DIRECTION

Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    int column = pick_entry(self.mesh, 2, u.x);
    vec3 position = table_texel(self.mesh, column).xyz + table_texel(self.mesh, column + 1).xyz * u.yzw;
    vec4 fit = fit_transform(self.mesh, self.has_fit, self.fit);
    return outlet((position - fit.xyz) * fit.w, normalize_or_up(position - fit_transform(self.mesh, true, 1.0).xyz));
}
