/* {
  "id": "on_death",
  "stage": "spawn",
  "description": "Particles where a parent dies, of age or otherwise.",
  "births": {"amount": "count", "per": "death"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many for each death."},
    {"name": "probability", "type": "number", "default": 1, "range": [0, 1],
     "description": "The chance that a death counts."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_at(source.to, source.died && by_chance(self.random, 0u, self.probability) ? self.count : 0.0);
}
