/* {
  "id": "sphere",
  "stage": "shape",
  "description": "Spawns particles in a sphere or its shell, facing outward.",
  "aliases": ["Sphere Location", "Sphere Surface", "Ball", "Shell"],
  "outline": "sphere",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The radius of the sphere."},
    {"name": "thickness", "type": "number", "default": 1, "range": [0, 1],
     "description": "The outer fraction of the radius that is filled: 0 is a shell, and 1 is solid."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec3 outward = direction_in_cone(u.xy, PI);
    return outlet(outward * self.radius * sample_shell_radius(self.thickness, 3.0, u.z), outward);
}
