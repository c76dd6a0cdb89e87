/* {
  "id": "mesh_collider",
  "stage": "collider",
  "description": "Particles collide with a mesh's triangles from either side, so a closed mesh is also a container.",
  "aliases": ["Collision SDF", "Distance field collision", "Triangle collision", "Model collider"],
  "groups": ["pose"],
  "outline": {"figure": "box", "size": "fit"},
  "parameters": [
    {"name": "mesh", "type": "asset", "use": "tree", "default": "builtin:rocks",
     "description": "The mesh to collide with, as a glTF, OBJ, FBX, STL or PLY file."},
    {"name": "fit", "label": "Fit to size", "type": "number", "transform": "size", "unset": "As in the file", "range": [0.0001, 1e6],
     "slider": [0.5, 8], "unit": "m", "varies": false,
     "description": "Centres the mesh and scales it so that its longest side has this length."}
  ]
} */
#include "lib/tables/bvh.glsl"

Pose place(Parameters self) {
    return pose_of(self.pose);
}

Touch apply(Parameters self, Probe probe) {
    if (!probe.swept) {
        return NO_TOUCH;
    }
    vec4 fit = fit_transform(self.mesh, self.has_fit, self.fit);
    Probe inner =
        Probe(probe.from / fit.w + fit.xyz, probe.to / fit.w + fit.xyz, probe.radius / fit.w, true, probe.instance);
    float skin = (2e-4 + 2e-6 * length(self.pose.position)) / fit.w + 2e-6 * length(inner.from);
    Touch hit = sweep_bvh(self.mesh, inner, skin);
    hit.point = probe.from + (hit.point - inner.from) * fit.w;
    return hit;
}
