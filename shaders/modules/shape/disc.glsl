/* {
  "id": "disc",
  "stage": "shape",
  "description": "A filled circle in the XZ plane, facing +Y.",
  "outline": "circle",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "The circle's radius."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec2 place = on_circle(u.x) * self.radius * sqrt(u.y);
    return outlet(vec3(place.x, 0.0, place.y), UP);
}
