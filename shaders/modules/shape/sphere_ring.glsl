/* {
  "id": "sphere_ring",
  "stage": "shape",
  "description": "A ring that spreads over a sphere from its +Y pole, facing outward.",
  "outline": "sphere",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "The sphere's radius."},
    {"name": "angle", "type": "number", "default": {"curve": [[0, 0], [1, 180]]},
     "range": [0, 180], "unit": "°", "description": "How far the ring has spread from the pole."},
    {"name": "width", "type": "number", "default": 0, "range": [0, 180], "slider": [0, 30],
     "unit": "°", "description": "How far it reaches back."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    // Area grows evenly with the square of the half-angle's sine.
    vec2 edges = sin(0.5 * radians(vec2(max(self.angle - self.width, 0.0), self.angle)));
    float drop = min(2.0 * mix(edges.x * edges.x, edges.y * edges.y, u.x), 2.0);
    vec3 outward = level(on_circle(u.y)) * sqrt(drop * (2.0 - drop)) + UP * (1.0 - drop);
    return outlet(outward * self.radius, outward);
}
