/* {
  "id": "distance",
  "stage": "spawn",
  "description": "Particles along the way that the emitter or its parent travels. A jump leaves none.",
  "attributes": ["remainder"],
  "births": {"amount": "per_metre", "per": "metre"},
  "parameters": [
    {"name": "per_metre", "type": "number", "default": 10, "range": [0, 1e9],
     "slider": [0.1, 10000.0], "unit": "/m", "description": "Births for each metre."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_throughout(source, self.per_metre * distance_travelled(source));
}
