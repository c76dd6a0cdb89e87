/* {
  "id": "kill_far",
  "stage": "extinction",
  "description": "Ends a particle that strays too far from a point.",
  "outline": {"figure": "sphere", "radius": "distance"},
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m", "description": "The point."},
    {"name": "distance", "type": "number", "default": 5, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m", "description": "How far it may go."}
  ]
} */
bool apply(Parameters self, Particle p, float dt) {
    return distance(p.position, self.position) > self.distance;
}
