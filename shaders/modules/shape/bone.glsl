/* {
  "id": "bone",
  "stage": "shape",
  "description": "Spawns particles between two bones of the effect's character, facing away from the line that joins them. With Inherit velocity they take its velocity.",
  "aliases": ["Skeleton", "Socket", "Joint", "Limb", "Blade"],
  "parameters": [
    {"name": "from", "label": "From bone", "type": "bone", "unset": "The origin",
     "description": "The bone at one end."},
    {"name": "to", "label": "To bone", "type": "bone", "unset": "The same",
     "description": "The bone at the other end. Without it, particles spawn around the first."},
    {"name": "radius", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 0.5], "unit": "m",
     "description": "How far from the line particles spawn."}
  ]
} */
#define SHAPE_MOVES

Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    BoneMotion to = self.from;
    if (self.has_to) {
        to = self.to;
    }
    vec3 line = to.pose.position - self.from.pose.position;
    float rise = self.has_to ? 0.0 : 2.0 * u.z - 1.0;
    vec2 around = unit_circle_point(u.y) * sqrt(1.0 - rise * rise);
    vec3 normal = basis_with_up(normalize_or_up(line)) * vec3(around.x, rise, around.y);
    outlet_velocity = mix(self.from.velocity, to.velocity, u.x);
    return outlet(self.from.pose.position + line * u.x + normal * self.radius, normal);
}
