/* {
  "id": "mesh_collider",
  "stage": "collider",
  "description": "A mesh's triangles, which stop particles from either side, so a closed one is also a container.",
  "groups": ["pose"],
  "outline": {"figure": "box", "size": "fit"},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "tree", "default": "builtin:rocks",
     "description": "A glTF, OBJ, FBX, STL or PLY file."},
    {"name": "fit", "type": "number", "unset": "As in the file", "range": [0.0001, 1e6],
     "slider": [0.5, 8], "unit": "m", "varies": false,
     "description": "Centres the mesh and makes its longest side this long."}
  ]
} */
#include "lib/tables/tree.glsl"

Pose place(Parameters self) {
    return pose_of(self.pose);
}

Touch apply(Parameters self, Probe probe) {
    if (!probe.swept) {
        return NO_TOUCH;
    }
    vec4 fit = fitting(self.mesh, self.has_fit, self.fit);
    Probe inner = Probe(probe.from / fit.w + fit.xyz, probe.to / fit.w + fit.xyz, probe.radius / fit.w, true, probe.instance);
    float skin = (2e-4 + 2e-6 * length(self.pose.position)) / fit.w + 2e-6 * length(inner.from);
    Touch touch = touch_tree(self.mesh, inner, skin);
    touch.point = probe.from + (touch.point - inner.from) * fit.w;
    return touch;
}
