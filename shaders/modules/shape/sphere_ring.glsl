/* {
  "id": "sphere_ring",
  "stage": "shape",
  "description": "Spawns particles on a ring that spreads over a sphere from its +Y pole, facing outward.",
  "aliases": ["Wavefront", "Spreading fire", "Genesis effect"],
  "outline": "sphere",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The radius of the sphere."},
    {"name": "angle", "type": "number", "default": {"curve": [[0, 0], [1, 180]]},
     "range": [0, 180], "unit": "°", "description": "How far the ring has spread from the pole."},
    {"name": "width", "type": "number", "default": 0, "range": [0, 180], "slider": [0, 30],
     "unit": "°",
     "description": "How far the ring reaches back toward the pole."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    // Area is proportional to the squared sine of half the angle.
    vec2 edges = sin(0.5 * radians(vec2(max(self.angle - self.width, 0.0), self.angle)));
    float drop = min(2.0 * mix(edges.x * edges.x, edges.y * edges.y, u.x), 2.0);
    vec3 outward = on_xz_plane(unit_circle_point(u.y)) * sqrt(drop * (2.0 - drop)) + UP * (1.0 - drop);
    return outlet(outward * self.radius, outward);
}
