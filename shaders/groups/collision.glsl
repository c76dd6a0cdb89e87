/* {
  "id": "collision",
  "description": "How a particle responds when it hits a collider. Every collider has these settings.",
  "parameters": [
    {"name": "bounce", "type": "number", "default": 0.5, "range": [0, 1],
     "description": "The fraction of its approach speed that a particle keeps when it bounces off."},
    {"name": "friction", "type": "number", "default": 0, "range": [0, 100], "slider": [0, 2],
     "description": "Coulomb's coefficient of friction. Particles come to rest on any slope whose tangent is below this value."},
    {"name": "use_size", "label": "Use particle size", "type": "boolean", "default": false,
     "description": "Treats each particle as a ball of its own size instead of as a point."},
    {"name": "on_hit", "type": "choice", "options": ["bounce", "stick", "die"], "default": "bounce",
     "attributes": ["stuck"],
     "description": "What a particle does when it hits. A particle that sticks moves with the collider from then on."},
    {"name": "hit_color", "type": "color", "unset": "Unchanged", "range": [0, 1e6], "slider": [0, 4],
     "attributes": ["stain", "stain_left", "stain_decay"],
     "description": "Replaces the initial colour of a particle that hits this collider."},
    {"name": "hit_fade", "type": "number", "unset": "Never", "range": [0.001, 1e6], "slider": [0.1, 10],
     "unit": "s", "depends_on": "hit_color",
     "description": "How long a particle's own colour takes to come back after a hit."},
    {"name": "raises_events", "label": "Send events", "type": "boolean", "default": true,
     "description": "Makes a hit count as a collision for sub-emitters and events."}
  ]
} */
