/* {
  "id": "size_by_speed",
  "stage": "appearance",
  "description": "Grows and shrinks particles by how fast they move.",
  "parameters": [
    {"name": "slow", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s", "description": "The speed at the curve's start."},
    {"name": "fast", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s", "description": "The speed at its end."},
    {"name": "scale", "type": "number", "default": {"curve": [[0, 0.5], [1, 1.5]]},
     "range": [0, 1e6], "slider": [0, 4], "over_speed": true,
     "description": "Multiplies the size. Its curve runs from slow to fast."}
  ]
} */
void apply(Parameters self, inout Particle p) {
    p.size *= self.scale;
}
