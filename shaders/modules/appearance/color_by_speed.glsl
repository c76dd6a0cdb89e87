/* {
  "id": "color_by_speed",
  "stage": "appearance",
  "description": "Tints particles by how fast they move.",
  "aliases": ["Scale Color by Speed", "Colour by speed", "Velocity tint"],
  "traits": ["scales_color"],
  "parameters": [
    {"name": "slow", "label": "Min speed", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s",
     "description": "The speed at which the gradient starts."},
    {"name": "fast", "label": "Max speed", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s",
     "description": "The speed at which the gradient ends."},
    {"name": "color", "type": "color",
     "default": {"gradient": [[0, [0.1, 0.3, 1, 1]], [1, [1, 0.5, 0.1, 1]]]}, "range": [0, 1e6],
     "slider": [0, 4], "over_speed": true,
     "description": "Multiplies the particle's colour. The gradient runs from the min speed to the max speed."}
  ]
} */
void apply(Parameters self, inout Particle p) {
    p.color *= self.color;
}
