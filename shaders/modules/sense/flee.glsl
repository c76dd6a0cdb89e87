/* {
  "id": "flee",
  "stage": "sense",
  "description": "Steers particles away from a position, or from the particles of an emitter.",
  "aliases": ["Evade", "Predator", "Scatter"],
  "sees": {"within": "radius", "itself": false},
  "outline": "sphere",
  "parameters": [
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "description": "The position to flee from, unless an emitter is chosen."},
    {"name": "emitter", "type": "emitter", "unset": "The position",
     "description": "The emitter whose particles are fled from. A file names it by its id."},
    {"name": "radius", "type": "number", "default": 3, "range": [0.0001, 1e6], "slider": [0.1, 20], "unit": "m",
     "varies": false,
     "description": "How near a threat must be before a particle flees."},
    {"name": "weight", "type": "number", "default": 40, "range": [0, 1e6], "slider": [0, 100], "unit": "m/s²",
     "description": "The push from each threat at zero distance. It falls to nothing at the radius."}
  ]
} */
vec3 flee_from(Parameters self, vec3 offset) {
    return -normalize_or_up(offset) * max(1.0 - length(offset) / self.radius, 0.0);
}

void apply(Parameters self, inout Particle p, inout NeighbourQuery query) {
    vec3 away = self.has_emitter ? vec3(0.0) : flee_from(self, self.position - p.position);
    if (self.has_emitter) {
        FOR_EACH_NEIGHBOUR(other, query) {
            away += other.weight * flee_from(self, other.offset);
        }
    }
    add_steering(p, self.weight * away);
}
