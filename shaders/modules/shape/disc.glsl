/* {
  "id": "disc",
  "stage": "shape",
  "description": "Spawns particles on a filled circle in the XZ plane, facing +Y.",
  "aliases": ["Circle", "Disk", "Disc Location"],
  "outline": "circle",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The radius of the disc."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec2 position = unit_circle_point(u.x) * self.radius * sqrt(u.y);
    return outlet(vec3(position.x, 0.0, position.y), UP);
}
