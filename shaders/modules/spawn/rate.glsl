/* {
  "id": "rate",
  "stage": "spawn",
  "description": "A steady stream of particles.",
  "attributes": ["remainder"],
  "births": {"amount": "rate", "per": "second"},
  "parameters": [
    {"name": "rate", "type": "number", "default": 100, "range": [0, 1e9], "slider": [1, 1e6],
     "unit": "/s", "redrawn": true, "description": "Births a second. In a child, for each parent."}
  ]
} */
Emission apply(Parameters self, Source source) {
    return emit_throughout(source, self.rate * (source.to - source.from) / emitter.step_rate);
}
