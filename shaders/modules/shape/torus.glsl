/* {
  "id": "torus",
  "stage": "shape",
  "description": "Spawns particles in a doughnut around the Y axis, facing out of its tube.",
  "aliases": ["Donut", "Doughnut", "Torus Location"],
  "outline": {"figure": "torus", "tube": "tube_radius"},
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The distance from the axis to the centre of the tube."},
    {"name": "tube_radius", "type": "number", "default": 0.25, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The radius of the tube itself."},
    {"name": "thickness", "type": "number", "default": 1, "range": [0, 1],
     "description": "The outer fraction of the tube's radius that is filled: 0 is a shell, and 1 is solid."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    float tube = self.tube_radius * sample_shell_radius(self.thickness, 2.0, u.y);
    vec2 section = unit_circle_point(u.z);
    // The outer side of the tube is longer than the inner, so some samples are moved from the inner side to the outer.
    section.x *= u.w * 2.0 * self.radius < self.radius + tube * section.x ? 1.0 : -1.0;
    vec3 outward = on_xz_plane(unit_circle_point(u.x));
    vec3 normal = outward * section.x + UP * section.y;
    return outlet(outward * self.radius + normal * tube, normal);
}
