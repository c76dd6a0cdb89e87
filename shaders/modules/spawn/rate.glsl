/* {
  "id": "rate",
  "stage": "spawn",
  "description": "Spawns a steady stream of particles.",
  "aliases": ["Spawn Rate", "Rate over Time", "Emission", "Constant Spawn Rate", "Amount", "Stream"],
  "attributes": ["remainder"],
  "births": {"amount": "rate", "per": "second"},
  "parameters": [
    {"name": "rate", "type": "number", "default": 100, "range": [0, 1e9], "slider": [1, 1e6],
     "unit": "/s", "redrawn": true,
     "description": "How many particles spawn each second. In a sub-emitter, this is for each parent particle."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_throughout(source, self.rate * (source.to - source.from) / emitter.step_rate);
}
