/* {
  "id": "rectangle",
  "stage": "shape",
  "description": "Spawns particles on a filled rectangle in the XZ plane, facing +Y.",
  "aliases": ["Plane Location", "Square", "Area"],
  "outline": "box",
  "parameters": [
    {"name": "size", "type": "vector2", "default": [1, 1], "range": [0, 1e6], "slider": [0, 10],
     "unit": "m",
     "description": "The rectangle's full lengths along X and Z."}
  ]
} */
Outlet apply(Parameters self) {
    vec2 position = (random4(self.random, 0u).xy - 0.5) * self.size;
    return outlet(vec3(position.x, 0.0, position.y), UP);
}
