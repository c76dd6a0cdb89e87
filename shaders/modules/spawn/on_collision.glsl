/* {
  "id": "on_collision",
  "stage": "spawn",
  "description": "Particles where a parent hits a collider, with +Y along the surface's normal.",
  "attributes": ["impact_position", "impact_moment", "impact_normal", "impact_count"],
  "births": {"amount": "count", "per": "collision"},
  "parameters": [
    {"name": "count", "type": "integer", "default": 10, "range": [0, 16777216],
     "slider": [1, 1e5], "description": "How many for each collision."}
  ]
} */
Emission apply(Parameters self, Source source) {
    Impact impact = source.impact;
    return Emission(self.count * float(impact.count), impact.moment, impact.moment,
                    impact.position, impact.position, impact.normal);
}
