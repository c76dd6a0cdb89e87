/* {
  "id": "sphere",
  "stage": "shape",
  "description": "A solid ball, facing outward.",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "The ball's radius."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec3 outward = direction_in_cone(u.xy, PI);
    return Outlet(outward * self.radius * pow(u.z, 1.0 / 3.0), outward);
}
