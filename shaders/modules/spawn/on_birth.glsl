/* {
  "id": "on_birth",
  "label": "On parent spawn",
  "stage": "spawn",
  "description": "Spawns particles where a parent particle spawns.",
  "aliases": ["Sub-emitter birth", "Sub-emitter at start", "Spawn event"],
  "births": {"amount": "count", "per": "birth"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many particles spawn for each new parent particle."},
    {"name": "probability", "type": "number", "default": 1, "range": [0, 1],
     "description": "The chance that a new parent particle spawns any."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_at(source.from,
                   source.born && passes_probability(self.random, 0u, self.probability) ? self.count : 0.0);
}
