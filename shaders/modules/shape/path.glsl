/* {
  "id": "path",
  "stage": "shape",
  "description": "Spawns particles evenly along a smooth curve through points, facing along the curve.",
  "aliases": ["Spline Location", "Curve", "Emit along spline"],
  "parameters": [
    {"name": "points", "type": "path", "default": [[0, 0, 0], [1, 1, 0], [-1, 2, 0], [0, 3, 0]],
     "description": "The points that the path passes through. The path is a loop if the last point equals the first."},
    {"name": "along", "type": "number", "default": {"min": 0, "max": 1}, "range": [0, 1],
     "description": "Where on the path a particle spawns, from 0 at its start to 1 at its end."}
  ]
} */
#define NORMAL_IS_DIRECTION

Outlet apply(Parameters self) {
    return outlet(place_on(self.points, self.along), path_tangent(self.points, self.along));
}
