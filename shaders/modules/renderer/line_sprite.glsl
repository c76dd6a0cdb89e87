/* {
  "id": "line_sprite",
  "stage": "renderer",
  "description": "Draws a straight line behind each particle, with a fixed width on the screen.",
  "aliases": ["Streak", "Line renderer", "Tracer", "Rain streaks"],
  "traits": ["sized_in_pixels"],
  "draws": "quads",
  "groups": ["surface", "material", "flipbook", "sorting"],
  "defaults": {"profile": "square"},
  "parameters": [
    {"name": "pixels", "label": "Width", "type": "number", "default": 2, "range": [0.01, 1000], "slider": [1, 16],
     "unit": "px",
     "description": "The line's width on the screen, however far away it is."},
    {"name": "duration", "type": "number", "default": 0.1, "range": [0, 1e6], "slider": [0, 1],
     "unit": "s",
     "description": "The line is as long as the distance that the particle travels in this time."}
  ]
} */
Quad apply(Parameters self, RenderParticle s) {
    vec3 back = 0.5 * travel_of(s, 60.0 * self.duration);
    vec3 across = normalize_or_up(cross(back, toward_camera(s.position)));
    return Quad(s.position - back, across * 0.5 * self.pixels * metres_per_pixel(s.position), back, 1.0);
}

float bounding_radius(Parameters self, RenderParticle s) {
    return length(travel_of(s, 60.0 * self.duration));
}
