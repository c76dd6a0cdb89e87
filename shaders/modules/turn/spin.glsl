/* {
  "id": "spin",
  "stage": "turn",
  "description": "Rotates a sprite anticlockwise on the screen.",
  "aliases": ["Rotation over Lifetime", "Sprite Rotation Rate", "Angular Velocity", "Rotate"],
  "attributes": ["angle", "spin"],
  "parameters": [
    {"name": "angle", "label": "Start angle", "type": "number", "default": 0, "range": [-36000, 36000], "period": 360,
     "slider": [-180, 180], "unit": "°",
     "description": "The angle at which each sprite starts."},
    {"name": "rate", "type": "number", "default": 90, "range": [-1e6, 1e6], "slider": [-720, 720],
     "unit": "°/s",
     "description": "How fast each sprite rotates."}
  ]
} */
void apply(Parameters self, inout Particle p, float dt) {
    p.angle += (p.steps == 0.0 && dt == 0.0 ? self.angle : 0.0) + self.rate * dt;
    p.spin += dt > 0.0 ? self.rate : 0.0;
}
