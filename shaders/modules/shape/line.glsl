/* {
  "id": "line",
  "stage": "shape",
  "description": "A straight line, facing +Y.",
  "outline": "line",
  "parameters": [
    {"name": "from", "type": "vector3", "default": [-1, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "One end."},
    {"name": "to", "type": "vector3", "default": [1, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "The other."}
  ]
} */
Outlet apply(Parameters self) {
    return outlet(mix(self.from, self.to, random4(self.random, 0u).x), UP);
}
