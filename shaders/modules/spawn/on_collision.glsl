/* {
  "id": "on_collision",
  "label": "On parent collision",
  "stage": "spawn",
  "description": "Spawns particles where a parent particle hits a collider, with +Y along the surface's normal.",
  "aliases": ["Sub-emitter collision", "Receive Collision Event", "Impact", "Splash"],
  "attributes": ["impact_position", "impact_moment", "impact_normal", "impact_count", "impact_speed"],
  "births": {"amount": "count", "per": "collision"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many particles spawn for each collision."},
    {"name": "probability", "type": "number", "default": 1, "range": [0, 1],
     "description": "The chance that a collision spawns any particles."},
    {"name": "least_speed", "label": "Min impact speed", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 10],
     "unit": "m/s",
     "description": "Impacts slower than this, measured along the surface's normal, are ignored."}
  ]
} */
Emission apply(Parameters self, Source source) {
    Impact impact = source.impact;
    bool counts =
        impact.speed >= self.least_speed && passes_probability(self.random, source.instance.tick, self.probability);
    Emission emission = emit_at(impact.moment, counts ? self.count * float(impact.count) : 0.0);
    emission.at_impact = true;
    return emission;
}
