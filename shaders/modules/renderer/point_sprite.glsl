/* {
  "id": "point_sprite",
  "stage": "renderer",
  "description": "A dot of a fixed width on the screen.",
  "draws": "quads",
  "groups": ["surface", "flipbook"],
  "defaults": {"profile": "square"},
  "parameters": [
    {"name": "pixels", "type": "number", "default": 2, "range": [0.01, 1000], "slider": [1, 16],
     "unit": "px", "description": "Its width on the screen, however far away it is."}
  ]
} */
Quad apply(Parameters self, Shown s) {
    float radius = 0.5 * self.pixels * metres_a_pixel(s.position);
    return Quad(s.position, camera[0].xyz * radius, camera[1].xyz * radius, 1.0);
}

float reach(Parameters self, Shown s) {
    return 0.0;
}
