/* {
  "id": "cylinder",
  "stage": "shape",
  "description": "Spawns particles in a cylinder or tube around the Y axis, facing away from the axis.",
  "aliases": ["Cylinder Location", "Tube", "Pipe"],
  "outline": "cylinder",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The radius of the cylinder."},
    {"name": "height", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The full height of the cylinder."},
    {"name": "thickness", "type": "number", "default": 1, "range": [0, 1],
     "description": "The outer fraction of the radius that is filled: 0 is a shell, and 1 is solid."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec3 outward = on_xz_plane(unit_circle_point(u.x));
    return outlet(outward * self.radius * sample_shell_radius(self.thickness, 2.0, u.y) +
                      UP * (u.z - 0.5) * self.height,
                  outward);
}
