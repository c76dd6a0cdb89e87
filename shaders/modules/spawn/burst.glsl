/* {
  "id": "burst",
  "stage": "spawn",
  "description": "Spawns many particles at one moment, once or repeatedly.",
  "aliases": ["Spawn Burst Instantaneous", "Bursts", "One Shot", "Explosiveness", "Periodic Burst"],
  "traits": ["burst"],
  "births": {"amount": "count", "per": "schedule", "repeats": "cycles", "interval": "interval"},
  "parameters": [
    {"name": "time", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 5],
     "unit": "s",
     "description": "When the burst happens, within the effect's duration or the parent particle's life."},
    {"name": "count", "type": "integer", "default": 100, "range": [0, 16777216],
     "slider": [1, 1e6],
     "description": "How many particles the burst spawns. In a sub-emitter, this is for each parent particle."},
    {"name": "cycles", "type": "integer", "default": 1, "range": [1, 1e6], "slider": [1, 20],
     "description": "How many times the burst happens, for as long as the spawn schedule lasts."},
    {"name": "interval", "type": "number", "default": 1, "range": [0.001, 1e6],
     "slider": [0.01, 4], "unit": "s", "depends_on": "cycles",
     "description": "The time from one burst to the next."},
    {"name": "once", "type": "boolean", "default": false,
     "description": "Stops the burst from repeating when the effect loops. With a long lifetime, this makes a permanent prop."}
  ]
} */
Emission apply(Parameters self, Source source) {
    float first = seconds_to_steps(self.time);
    float interval = seconds_to_steps(self.interval);
    // Count the bursts that come before the step's start, the step's end and the schedule's end.
    vec3 waited = min(vec3(source.age_from, source.age_to, source.duration), source.duration) - first;
    vec3 past = mix(vec3(0.0), clamp(ceil(waited / interval - 1e-5), 1.0, self.cycles), greaterThan(waited, vec3(0.0)));

    float before_wrap = (source.wraps ? past.z : past.y) - past.x;
    float wait = (before_wrap > 0.0 ? first + past.x * interval : first + source.duration) - source.age_from;
    float due = before_wrap + (source.wraps ? past.y : 0.0);
#ifndef HAS_PARENT
    due = !self.once ? due : source.index == 0u ? before_wrap : 0.0;
#endif
    return emit_at(clamp(source.from + wait, source.from, source.to), due * self.count);
}
