/* {
  "id": "color_by_speed",
  "stage": "appearance",
  "description": "Tints particles by how fast they move.",
  "parameters": [
    {"name": "slow", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s", "description": "The speed at the curve's start."},
    {"name": "fast", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s", "description": "The speed at its end."},
    {"name": "color", "type": "color",
     "default": {"gradient": [[0, [0.1, 0.3, 1, 1]], [1, [1, 0.5, 0.1, 1]]]}, "range": [0, 1e6],
     "slider": [0, 4], "over_speed": true,
     "description": "Multiplies the colour. Its gradient runs from slow to fast."}
  ]
} */
void apply(Parameters self, inout Particle p) {
    p.color *= self.color;
}
