/* {
  "id": "line_sprite",
  "stage": "renderer",
  "description": "A straight line behind each particle, of a fixed width on the screen.",
  "draws": "quads",
  "groups": ["surface", "flipbook"],
  "defaults": {"profile": "square"},
  "parameters": [
    {"name": "pixels", "type": "number", "default": 2, "range": [0.01, 1000], "slider": [1, 16],
     "unit": "px", "description": "Its width on the screen, however far away it is."},
    {"name": "duration", "type": "number", "default": 0.1, "range": [0, 1e6], "slider": [0, 1],
     "unit": "s", "description": "It is as long as the particle goes in this time."}
  ]
} */
Quad apply(Parameters self, Shown s) {
    vec3 back = 0.5 * travel_of(s, 60.0 * self.duration);
    vec3 across = direction_or_up(cross(back, toward_camera(s.position)));
    return Quad(s.position - back, across * 0.5 * self.pixels * metres_a_pixel(s.position), back, 1.0);
}

float reach(Parameters self, Shown s) {
    return length(travel_of(s, 60.0 * self.duration));
}
