/* {
  "id": "trigger",
  "stage": "spawn",
  "description": "A burst one step after an event module or a game fires a trigger: where it fired or, in a child, on every parent.",
  "births": {"amount": "count", "per": "trigger"},
  "parameters": [
    {"name": "name", "type": "trigger", "default": "trigger",
     "description": "The trigger that it listens for."},
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many for each firing."}
  ]
} */
Emission apply(Parameters self, Source source) {
    Emission emission = emit_at(source.from, self.count * float(times_fired(source.instance.index, self.name)));
#ifndef PARENT_STREAMS
    emission.at_firings = self.name;
#endif
    return emission;
}
