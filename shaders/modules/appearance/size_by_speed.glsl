/* {
  "id": "size_by_speed",
  "stage": "appearance",
  "description": "Grows and shrinks particles by how fast they move.",
  "aliases": ["Scale Sprite Size by Speed", "Scale over Velocity"],
  "traits": ["scales_size"],
  "parameters": [
    {"name": "slow", "label": "Min speed", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s",
     "description": "The speed at which the curve starts."},
    {"name": "fast", "label": "Max speed", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s",
     "description": "The speed at which the curve ends."},
    {"name": "scale", "type": "number", "default": {"curve": [[0, 0.5], [1, 1.5]]},
     "range": [0, 1e6], "slider": [0, 4], "over_speed": true,
     "description": "Multiplies the particle's size. The curve runs from the min speed to the max speed."}
  ]
} */
void apply(Parameters self, inout Particle p) {
    p.size *= self.scale;
}
