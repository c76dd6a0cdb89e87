/* {
  "id": "grid",
  "stage": "shape",
  "description": "The points of a lattice, taken in turn and facing +Y.",
  "outline": "box",
  "parameters": [
    {"name": "size", "type": "vector3", "default": [2, 0, 2], "range": [0, 1e6], "slider": [0, 10],
     "unit": "m", "description": "From its first point to its last."},
    {"name": "cells", "type": "vector3", "default": [10, 1, 10], "range": [1, 1024],
     "slider": [1, 50], "varies": false, "description": "How many points along each axis."}
  ]
} */
Outlet apply(Parameters self) {
    uvec3 cells = uvec3(round(self.cells));
    uint number = self.random.birth;
    uvec3 cell = uvec3(number, number / (cells.x * cells.z), number / cells.x) % cells;
    vec3 last = vec3(cells) - 1.0;
    return outlet((vec3(cell) - 0.5 * last) / max(last, 1.0) * self.size, UP);
}
