/* {
  "id": "on_shatter",
  "stage": "spawn",
  "description": "Particles from each piece of a fractured parent, as that breaks.",
  "attributes": ["broken"],
  "births": {"amount": "count", "per": "death"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many for each piece."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_at(source.from, source.broke ? self.count : 0.0);
}
