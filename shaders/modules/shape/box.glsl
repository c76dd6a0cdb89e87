/* {
  "id": "box",
  "stage": "shape",
  "description": "Spawns particles throughout a solid box, facing +Y.",
  "aliases": ["Box Location", "Cube", "Emission Box"],
  "outline": "box",
  "parameters": [
    {"name": "size", "type": "vector3", "default": [1, 1, 1], "range": [0, 1e6],
     "slider": [0, 10], "unit": "m",
     "description": "The full lengths of the box's sides."}
  ]
} */
Outlet apply(Parameters self) {
    return outlet((random4(self.random, 0u).xyz - 0.5) * self.size, UP);
}
