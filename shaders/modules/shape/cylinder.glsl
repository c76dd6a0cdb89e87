/* {
  "id": "cylinder",
  "stage": "shape",
  "description": "A cylinder or tube about the Y axis, facing away from it.",
  "outline": "cylinder",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "Its radius."},
    {"name": "height", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "Its full height."},
    {"name": "thickness", "type": "number", "default": 1, "range": [0, 1],
     "description": "The outer share of the radius that is filled: 0 is a shell, and 1 is solid."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec3 outward = level(on_circle(u.x));
    return outlet(outward * self.radius * radius_within(self.thickness, 2.0, u.y) + UP * (u.z - 0.5) * self.height, outward);
}
