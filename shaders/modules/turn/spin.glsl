/* {
  "id": "spin",
  "stage": "turn",
  "description": "Turns a sprite on the screen, anticlockwise.",
  "attributes": ["angle", "spin"],
  "parameters": [
    {"name": "angle", "type": "number", "default": 0, "range": [-36000, 36000],
     "slider": [-180, 180], "unit": "°", "description": "Where it starts."},
    {"name": "rate", "type": "number", "default": 90, "range": [-1e6, 1e6], "slider": [-720, 720],
     "unit": "°/s", "description": "How fast it turns."}
  ]
} */
void apply(Parameters self, inout Particle p, float dt) {
    p.angle += (p.steps == 0.0 && dt == 0.0 ? self.angle : 0.0) + self.rate * dt;
    p.spin += dt > 0.0 ? self.rate : 0.0;
}
