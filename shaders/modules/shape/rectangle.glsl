/* {
  "id": "rectangle",
  "stage": "shape",
  "description": "A filled rectangle in the XZ plane, facing +Y.",
  "outline": "box",
  "parameters": [
    {"name": "size", "type": "vector2", "default": [1, 1], "range": [0, 1e6], "slider": [0, 10],
     "unit": "m", "description": "The full lengths along X and Z."}
  ]
} */
Outlet apply(Parameters self) {
    vec2 place = (random4(self.random, 0u).xy - 0.5) * self.size;
    return outlet(vec3(place.x, 0.0, place.y), UP);
}
