/* {
  "id": "flee",
  "stage": "sense",
  "description": "Shies from a place, or from the particles of an emitter.",
  "sees": {"within": "radius", "itself": false},
  "outline": "sphere",
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "description": "The danger, unless it flees an emitter."},
    {"name": "emitter", "type": "emitter", "unset": "The position", "description": "The id of the emitter whose particles it fears."},
    {"name": "radius", "type": "number", "default": 3, "range": [0.0001, 1e6], "slider": [0.1, 20], "unit": "m",
     "varies": false, "description": "How near a danger must be."},
    {"name": "weight", "type": "number", "default": 40, "range": [0, 1e6], "slider": [0, 100], "unit": "m/s²",
     "description": "The push from each danger at no distance. It falls to nothing at the radius."}
  ]
} */
vec3 flee_from(Parameters self, vec3 offset) {
    return -direction_or_up(offset) * max(1.0 - length(offset) / self.radius, 0.0);
}

void apply(Parameters self, inout Particle p, inout Search search) {
    vec3 away = self.has_emitter ? vec3(0.0) : flee_from(self, self.position - p.position);
    if (self.has_emitter) {
        FOR_EACH_NEIGHBOUR(other, search) {
            away += other.weight * flee_from(self, other.offset);
        }
    }
    desire(p, self.weight * away);
}
