/* {
  "id": "screen_area",
  "stage": "spawn",
  "description": "A stream that follows how large the emitter looks to the instance's camera.",
  "attributes": ["remainder"],
  "births": {"amount": "rate", "per": "second"},
  "parameters": [
    {"name": "rate", "type": "number", "default": 10000, "range": [0, 1e9], "slider": [1, 1e6],
     "unit": "/s", "redrawn": true,
     "description": "Births a second if it covers a square as high as the screen, which is the most."},
    {"name": "radius", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 5],
     "unit": "m", "description": "Of the ball that stands for the emitter."}
  ]
} */
Emission apply(Parameters self, Source source) {
    Draw draw = draw_at(source, source.from);
    vec3 centre = out_of(base_of(source, source.from, heritage_of(draw)), placement_of(draw).pose.position);
    Instance view = source.instance;
    float radius = self.radius * view.zoom / (view.flat_view ? 1.0 : max(distance(centre, view.viewer), 1e-6));
    float area = min(PI * radius * radius, 1.0);
    return emit_throughout(source, self.rate * area * (source.to - source.from) / emitter.step_rate);
}
