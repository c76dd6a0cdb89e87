/* {
  "id": "color_over_life",
  "stage": "appearance",
  "description": "Tints and fades particles as they age.",
  "aliases": ["Color over Lifetime", "Scale Color", "Color Ramp", "Alpha Curve", "Colour over life", "Fade in", "Fade out"],
  "traits": ["scales_color"],
  "parameters": [
    {"name": "color", "type": "color",
     "default": {"gradient": [[0, [1, 1, 1, 1]], [1, [1, 1, 1, 0]]]}, "range": [0, 1e6],
     "slider": [0, 4],
     "description": "Multiplies the particle's initial colour."}
  ]
} */
void apply(Parameters self, inout Particle p) {
    p.color *= self.color;
}
