/* {
  "id": "torus",
  "stage": "shape",
  "description": "A doughnut about the Y axis, facing out of its tube.",
  "outline": {"figure": "torus", "tube": "tube_radius"},
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "To the middle of the tube."},
    {"name": "tube_radius", "type": "number", "default": 0.25, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "The tube's own radius."},
    {"name": "thickness", "type": "number", "default": 1, "range": [0, 1],
     "description": "The outer share of the radius that is filled: 0 is a shell, and 1 is solid."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    float tube = self.tube_radius * radius_within(self.thickness, 2.0, u.y);
    vec2 section = on_circle(u.z);
    // The far side of the tube is longer than the near, so it takes some of the near side's share.
    section.x *= u.w * 2.0 * self.radius < self.radius + tube * section.x ? 1.0 : -1.0;
    vec3 outward = level(on_circle(u.x));
    vec3 normal = outward * section.x + UP * section.y;
    return outlet(outward * self.radius + normal * tube, normal);
}
