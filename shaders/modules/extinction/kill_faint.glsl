/* {
  "id": "kill_faint",
  "label": "Kill when faded",
  "stage": "extinction",
  "description": "Kills a particle that has become too faint or too small to see.",
  "aliases": ["Kill invisible", "Alpha threshold", "Cull small particles"],
  "parameters": [
    {"name": "brightness", "label": "Min brightness", "type": "number", "default": 0.01, "range": [0, 1e6],
     "slider": [0, 0.5],
     "description": "A particle dies when its brightest channel × its alpha falls below this value."},
    {"name": "size", "label": "Min size", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 0.5],
     "unit": "m",
     "description": "A particle dies when its size falls below this value."},
    {"name": "after", "label": "Grace period", "type": "number", "default": 0.1, "range": [0, 1],
     "description": "The fraction of its life during which a particle is spared, so that it can fade in."}
  ]
} */
bool apply(Parameters self, Particle p, float dt) {
    float brightness = max(p.color.r, max(p.color.g, p.color.b)) * p.color.a;
    return p.steps >= self.after * p.life_steps && (brightness < self.brightness || p.size < self.size);
}
