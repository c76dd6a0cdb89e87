/* {
  "id": "on_death",
  "label": "On parent death",
  "stage": "spawn",
  "description": "Spawns particles where a parent particle dies, whether of age or for another reason.",
  "aliases": ["Sub-emitter death", "Sub-emitter at end", "Receive Death Event", "Trigger Event On Die"],
  "births": {"amount": "count", "per": "death"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many particles spawn for each death."},
    {"name": "probability", "type": "number", "default": 1, "range": [0, 1],
     "description": "The chance that a death spawns any particles."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_at(source.to, source.died && passes_probability(self.random, 0u, self.probability) ? self.count : 0.0);
}
