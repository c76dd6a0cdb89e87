/* {
  "id": "burst",
  "stage": "spawn",
  "description": "Many particles at one moment, once or repeatedly.",
  "births": {"amount": "count", "per": "schedule", "repeats": "cycles", "interval": "interval"},
  "parameters": [
    {"name": "time", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 5],
     "unit": "s", "description": "When, within the effect's duration or a parent's life."},
    {"name": "count", "type": "integer", "default": 100, "range": [0, 16777216],
     "slider": [1, 1e6], "description": "How many. In a child, for each parent."},
    {"name": "cycles", "type": "integer", "default": 1, "range": [1, 1e6], "slider": [1, 20],
     "description": "How many times, as far as the schedule lasts."},
    {"name": "interval", "type": "number", "default": 1, "range": [0.001, 1e6],
     "slider": [0.01, 4], "unit": "s", "depends_on": "cycles",
     "description": "From one to the next."},
    {"name": "once", "type": "boolean", "default": false,
     "description": "Does not come again when the schedule loops. With a long lifetime, it makes a prop."}
  ]
} */
Emission apply(Parameters self, Source source) {
    float first = seconds_to_steps(self.time);
    float apart = seconds_to_steps(self.interval);
    // How many come before the step's start, its end and the schedule's end.
    vec3 waited = min(vec3(source.age_from, source.age_to, source.span), source.span) - first;
    vec3 past = mix(vec3(0.0), clamp(ceil(waited / apart - 1e-5), 1.0, self.cycles), greaterThan(waited, vec3(0.0)));

    float before_wrap = (source.wraps ? past.z : past.y) - past.x;
    float wait = (before_wrap > 0.0 ? first + past.x * apart : first + source.span) - source.age_from;
    float due = before_wrap + (source.wraps ? past.y : 0.0);
#ifndef HAS_PARENT
    due = !self.once ? due : source.number == 0u ? before_wrap : 0.0;
#endif
    return emit_at(clamp(source.from + wait, source.from, source.to), due * self.count);
}
