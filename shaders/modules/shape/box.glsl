/* {
  "id": "box",
  "stage": "shape",
  "description": "A solid box, facing +Y.",
  "outline": "box",
  "parameters": [
    {"name": "size", "type": "vector3", "default": [1, 1, 1], "range": [0, 1e6],
     "slider": [0, 10], "unit": "m", "description": "The full lengths of its sides."}
  ]
} */
Outlet apply(Parameters self) {
    return outlet((random4(self.random, 0u).xyz - 0.5) * self.size, UP);
}
