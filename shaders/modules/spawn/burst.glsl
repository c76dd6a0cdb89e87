/* {
  "id": "burst",
  "stage": "spawn",
  "description": "Many particles at one moment.",
  "births": {"amount": "count", "per": "schedule"},
  "parameters": [
    {"name": "time", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 5],
     "unit": "s", "description": "When, within the effect's duration or a parent's life."},
    {"name": "count", "type": "integer", "default": 100, "range": [0, 16777216],
     "slider": [1, 1e6], "description": "How many. In a child, for each parent."}
  ]
} */
Emission apply(Parameters self, Source source) {
    float moment;
    bool due = reaches(source, seconds_to_steps(self.time), moment);
    return emit_at(source, moment, due ? self.count : 0.0);
}
