/* {
  "id": "cone",
  "stage": "shape",
  "description": "A cone that widens along +Y from a round base, facing along its slant.",
  "outline": "cone",
  "parameters": [
    {"name": "radius", "type": "number", "default": 0.2, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "The base's radius."},
    {"name": "angle", "type": "number", "default": 25, "range": [0, 89], "slider": [0, 89],
     "unit": "°", "description": "Between the axis and the side."},
    {"name": "height", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "How much of it is filled. At 0 particles start on the base."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec3 across = level(on_circle(u.x)) * sqrt(u.y);
    float slope = tan(radians(self.angle));
    float top = self.radius + slope * self.height;
    // The volume up to a level grows as the cube of the radius there.
    float ratio = self.radius / max(top, 1e-12);
    float rise = ratio > 0.999 ? u.z : (radius_within(1.0 - ratio, 3.0, u.z) - ratio) / (1.0 - ratio);
    return outlet(across * mix(self.radius, top, rise) + UP * rise * self.height, normalize(across * slope + UP));
}
