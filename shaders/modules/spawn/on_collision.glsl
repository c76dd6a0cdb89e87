/* {
  "id": "on_collision",
  "stage": "spawn",
  "description": "Particles where a parent hits a collider, with +Y along the surface's normal.",
  "attributes": ["impact_position", "impact_moment", "impact_normal", "impact_count", "impact_speed"],
  "births": {"amount": "count", "per": "collision"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216], "slider": [1, 1e5],
     "description": "How many for each collision."},
    {"name": "probability", "type": "number", "default": 1, "range": [0, 1],
     "description": "The chance that a collision counts."},
    {"name": "least_speed", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 10],
     "unit": "m/s", "description": "Slower impacts, measured along the normal, are passed over."}
  ]
} */
Emission apply(Parameters self, Source source) {
    Impact impact = source.impact;
    bool counts = impact.speed >= self.least_speed && by_chance(self.random, source.instance.tick, self.probability);
    Emission emission = emit_at(impact.moment, counts ? self.count * float(impact.count) : 0.0);
    emission.at_impact = true;
    return emission;
}
