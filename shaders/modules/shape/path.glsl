/* {
  "id": "path",
  "stage": "shape",
  "description": "A smooth line through points, filled evenly and facing along it.",
  "parameters": [
    {"name": "points", "type": "path", "default": [[0, 0, 0], [1, 1, 0], [-1, 2, 0], [0, 3, 0]],
     "description": "It is a loop if the last is the first."},
    {"name": "along", "type": "number", "default": {"min": 0, "max": 1}, "range": [0, 1],
     "description": "Where on it, from 0 to 1."}
  ]
} */
Outlet apply(Parameters self) {
    return outlet(place_on(self.points, self.along), heading_on(self.points, self.along));
}
