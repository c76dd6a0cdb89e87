/* {
  "id": "on_shatter",
  "label": "On parent shatter",
  "stage": "spawn",
  "description": "Spawns particles from each piece of a fractured parent, at the moment that it breaks.",
  "aliases": ["Sub-emitter break", "Break Event", "Fracture dust"],
  "attributes": ["broken"],
  "births": {"amount": "count", "per": "death"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many particles spawn for each piece."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_at(source.from, source.broke ? self.count : 0.0);
}
