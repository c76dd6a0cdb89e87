/* {
  "id": "cone",
  "stage": "shape",
  "description": "Spawns particles in a cone that widens along +Y from a round base. They face along its slant.",
  "aliases": ["Cone Location", "Add Velocity in Cone", "Nozzle", "Spray"],
  "outline": "cone",
  "parameters": [
    {"name": "radius", "type": "number", "default": 0.2, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The radius of the cone's base."},
    {"name": "angle", "type": "number", "default": 25, "range": [0, 89], "slider": [0, 89],
     "unit": "°",
     "description": "The angle between the cone's axis and its side."},
    {"name": "height", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "How much of the cone's length is filled. At 0 particles start on the base."}
  ]
} */
#define NORMAL_IS_DIRECTION

Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec3 across = on_xz_plane(unit_circle_point(u.x)) * sqrt(u.y);
    float slope = tan(radians(self.angle));
    float top = self.radius + slope * self.height;
    // The volume up to a height grows as the cube of the radius there.
    float ratio = self.radius / max(top, 1e-12);
    float rise = ratio > 0.999 ? u.z : (sample_shell_radius(1.0 - ratio, 3.0, u.z) - ratio) / (1.0 - ratio);
    return outlet(across * mix(self.radius, top, rise) + UP * rise * self.height, normalize(across * slope + UP));
}
