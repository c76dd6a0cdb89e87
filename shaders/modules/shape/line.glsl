/* {
  "id": "line",
  "stage": "shape",
  "description": "Spawns particles along a straight line, facing +Y.",
  "aliases": ["Edge", "Line Location", "Segment"],
  "outline": "line",
  "parameters": [
    {"name": "from", "type": "vector3", "default": [-1, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The position of one end of the line."},
    {"name": "to", "type": "vector3", "default": [1, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m",
     "description": "The position of the other end of the line."}
  ]
} */
Outlet apply(Parameters self) {
    return outlet(mix(self.from, self.to, random4(self.random, 0u).x), UP);
}
