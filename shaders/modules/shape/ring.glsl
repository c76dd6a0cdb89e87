/* {
  "id": "ring",
  "stage": "shape",
  "description": "A circle or a flat band in the XZ plane.",
  "outline": "circle",
  "parameters": [
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "The outer radius."},
    {"name": "width", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "How far the band reaches inward."},
    {"name": "arc", "type": "number", "default": 360, "range": [0, 360], "unit": "°",
     "description": "How much of the circle, from +X toward -Z."},
    {"name": "facing", "type": "choice", "options": ["outward", "up"], "default": "outward",
     "description": "Which way particles leave."}
  ]
} */
Outlet apply(Parameters self) {
    vec4 u = random4(self.random, 0u);
    vec3 outward = level(on_circle(1.0 - u.x * self.arc / 360.0));
    float radius = self.radius * radius_within(min(self.width / max(self.radius, 1e-12), 1.0), 2.0, u.y);
    return outlet(outward * radius, self.facing == RING_FACING_UP ? UP : outward);
}
