/* {
  "id": "size_over_life",
  "stage": "appearance",
  "description": "Grows and shrinks particles as they age.",
  "aliases": ["Size over Lifetime", "Scale Sprite Size", "Scale Curve", "Scale Easing", "Grow", "Shrink"],
  "traits": ["scales_size"],
  "parameters": [
    {"name": "scale", "type": "number", "default": {"curve": [[0, 1], [1, 0]]}, "range": [0, 1e6],
     "slider": [0, 4],
     "description": "Multiplies the particle's initial size."}
  ]
} */
void apply(Parameters self, inout Particle p) {
    p.size *= self.scale;
}
