/* {
  "id": "distance",
  "label": "Rate over distance",
  "stage": "spawn",
  "description": "Spawns particles along the path that the emitter or its parent travels. A teleport spawns none.",
  "aliases": ["Spawn Per Unit", "Spawn over distance", "Footsteps"],
  "attributes": ["remainder"],
  "births": {"amount": "per_metre", "per": "metre"},
  "parameters": [
    {"name": "per_metre", "type": "number", "default": 10, "range": [0, 1e9],
     "slider": [0.1, 10000.0], "unit": "/m",
     "description": "How many particles spawn for each metre travelled."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_throughout(source, self.per_metre * distance_travelled(source));
}
