/* {
  "id": "every_step",
  "stage": "spawn",
  "description": "Spawns particles at the end of every simulation step, so that they lie exactly on a parent's path.",
  "aliases": ["Spawn Per Frame", "Every frame", "Per tick"],
  "births": {"amount": "count", "per": "step"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 1, "range": [0, 16777216], "slider": [1, 100],
     "description": "How many particles spawn in each step. In a sub-emitter, this is for each parent particle."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_at(source.to, self.count);
}
