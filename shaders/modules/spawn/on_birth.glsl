/* {
  "id": "on_birth",
  "stage": "spawn",
  "description": "Particles where a parent is born.",
  "births": {"amount": "count", "per": "birth"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many for each birth."},
    {"name": "probability", "type": "number", "default": 1, "range": [0, 1],
     "description": "The chance that a birth counts."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_at(source.from, source.born && by_chance(self.random, 0u, self.probability) ? self.count : 0.0);
}
