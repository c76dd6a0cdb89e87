/* {
  "id": "size_over_life",
  "stage": "appearance",
  "description": "Grows and shrinks particles as they age.",
  "parameters": [
    {"name": "scale", "type": "number", "default": {"curve": [[0, 1], [1, 0]]}, "range": [0, 1e6],
     "slider": [0, 4], "description": "Multiplies the initial size."}
  ]
} */
void apply(Parameters self, inout Particle p) {
    p.size *= self.scale;
}
