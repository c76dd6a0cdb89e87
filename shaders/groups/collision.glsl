/* {
  "id": "collision",
  "description": "What every collider does to a particle.",
  "parameters": [
    {"name": "bounce", "type": "number", "default": 0.5, "range": [0, 1],
     "description": "The share of the approach speed that a particle leaves with."},
    {"name": "friction", "type": "number", "default": 0, "range": [0, 100], "slider": [0, 2],
     "description": "Coulomb's coefficient: particles rest on slopes whose tangent is below it."},
    {"name": "use_size", "type": "boolean", "default": false,
     "description": "Treats a particle as a ball of its size instead of a point."},
    {"name": "on_hit", "type": "choice", "options": ["bounce", "stick", "die"], "default": "bounce",
     "attributes": ["stuck"], "description": "A particle that sticks moves with the collider from then on."},
    {"name": "hit_color", "type": "color", "unset": "Unchanged", "range": [0, 1e6], "slider": [0, 4],
     "attributes": ["stain", "stain_left", "stain_decay"],
     "description": "Replaces the initial colour of a particle that hits it."},
    {"name": "hit_fade", "type": "number", "unset": "Never", "range": [0.001, 1e6], "slider": [0.1, 10],
     "unit": "s", "depends_on": "hit_color", "description": "How long its own colour takes to come back."},
    {"name": "raises_events", "type": "boolean", "default": true,
     "description": "Whether a hit counts as a collision for children and events."}
  ]
} */
