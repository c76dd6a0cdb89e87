/* {
  "id": "every_step",
  "stage": "spawn",
  "description": "Particles at the end of every simulation step, and so exactly on a parent's path.",
  "births": {"amount": "count", "per": "step"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 1, "range": [0, 16777216], "slider": [1, 100],
     "description": "How many. In a child, for each parent."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_at(source.to, self.count);
}
