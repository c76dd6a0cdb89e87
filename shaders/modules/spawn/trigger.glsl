/* {
  "id": "trigger",
  "label": "On trigger",
  "stage": "spawn",
  "description": "Spawns a burst one step after an event module or the game fires a trigger. The burst is where the trigger fired or, in a sub-emitter, on every parent particle.",
  "aliases": ["Event Handler", "Receive Event", "GPU Event", "Manual emit"],
  "births": {"amount": "count", "per": "trigger"},
  "parameters": [
    {"name": "name", "label": "Trigger", "type": "trigger", "default": "trigger",
     "description": "The name of the trigger to listen for."},
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many particles spawn each time that the trigger fires."}
  ]
} */
Emission apply(Parameters self, Source source) {
    Emission emission = emit_at(source.from, self.count * float(times_fired(source.instance.index, self.name)));
#ifndef PARENT_STREAMS
    emission.at_firings = self.name;
#endif
    return emission;
}
