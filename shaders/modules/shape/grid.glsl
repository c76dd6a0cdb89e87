/* {
  "id": "grid",
  "stage": "shape",
  "description": "Spawns particles on the points of a lattice, one after another, facing +Y.",
  "aliases": ["Grid Location", "Lattice", "Sequential 3D"],
  "outline": "box",
  "parameters": [
    {"name": "size", "type": "vector3", "default": [2, 0, 2], "range": [0, 1e6], "slider": [0, 10],
     "unit": "m",
     "description": "The distance from the grid's first point to its last, along each axis."},
    {"name": "cells", "label": "Points", "type": "vector3", "default": [10, 1, 10], "range": [1, 1024],
     "slider": [1, 50], "varies": false,
     "description": "How many points the grid has along each axis."}
  ]
} */
Outlet apply(Parameters self) {
    uvec3 cells = uvec3(round(self.cells));
    uint number = self.random.birth;
    uvec3 cell = uvec3(number, number / (cells.x * cells.z), number / cells.x) % cells;
    vec3 last = vec3(cells) - 1.0;
    return outlet((vec3(cell) - 0.5 * last) / max(last, 1.0) * self.size, UP);
}
