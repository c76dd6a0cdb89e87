/* {
  "id": "kill_faint",
  "stage": "extinction",
  "description": "Ends a particle that has become too faint or too small to matter.",
  "parameters": [
    {"name": "brightness", "type": "number", "default": 0.01, "range": [0, 1e6],
     "slider": [0, 0.5], "description": "The least of its brightest channel × alpha."},
    {"name": "size", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 0.5],
     "unit": "m", "description": "The least size."},
    {"name": "after", "type": "number", "default": 0.1, "range": [0, 1],
     "description": "The share of its life that it has to fade in first."}
  ]
} */
bool apply(Parameters self, Particle p, float dt) {
    float brightness = max(p.color.r, max(p.color.g, p.color.b)) * p.color.a;
    return p.steps >= self.after * p.life_steps && (brightness < self.brightness || p.size < self.size);
}
