/* {
  "id": "color_over_life",
  "stage": "appearance",
  "description": "Tints and fades particles as they age.",
  "parameters": [
    {"name": "color", "type": "color",
     "default": {"gradient": [[0, [1, 1, 1, 1]], [1, [1, 1, 1, 0]]]}, "range": [0, 1e6],
     "slider": [0, 4], "description": "Multiplies the initial colour."}
  ]
} */
void apply(Parameters self, inout Particle p) {
    p.color *= self.color;
}
