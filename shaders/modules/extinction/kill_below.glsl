/* {
  "id": "kill_below",
  "stage": "extinction",
  "description": "Ends a particle that is behind a plane. For other surfaces, give a collider `\"on_hit\": \"die\"`.",
  "outline": {"figure": "plane", "direction": "normal"},
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "A point on the plane."},
    {"name": "normal", "type": "vector3", "default": [0, 1, 0], "range": [-1e6, 1e6],
     "slider": [-1, 1], "description": "Points to the side that lives."}
  ]
} */
bool apply(Parameters self, Particle p, float dt) {
    return dot(p.position - self.position, direction_or_up(self.normal)) < 0.0;
}
