/* {
  "id": "ring",
  "stage": "shape",
  "description": "Spawns particles on a circle or a flat band in the XZ plane.",
  "aliases": ["Ring Location", "Circle edge", "Arc", "Annulus"],
  "outline": "circle",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "The outer radius of the ring."},
    {"name": "width", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m",
     "description": "How far the band reaches inward from the outer radius."},
    {"name": "arc", "type": "number", "default": 360, "range": [0, 360], "unit": "°",
     "description": "How much of the circle is used, measured from +X toward -Z."},
    {"name": "facing", "label": "Direction", "type": "choice", "options": ["outward", "up"], "default": "outward",
     "description": "The direction in which particles leave the ring."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec3 outward = on_xz_plane(unit_circle_point(1.0 - u.x * self.arc / 360.0));
    float radius = self.radius * sample_shell_radius(min(self.width / max(self.radius, 1e-12), 1.0), 2.0, u.y);
    return outlet(outward * radius, self.facing == RING_FACING_UP ? UP : outward);
}
