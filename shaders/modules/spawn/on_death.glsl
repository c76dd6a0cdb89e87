/* {
  "id": "on_death",
  "stage": "spawn",
  "description": "Particles where a parent dies.",
  "births": {"amount": "count", "per": "death"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216],
     "slider": [1, 1e5], "description": "How many for each death."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_at(source, source.to, source.died ? self.count : 0.0);
}
