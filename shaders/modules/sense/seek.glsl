/* {
  "id": "seek",
  "stage": "sense",
  "description": "Makes for a goal, or for the nearest particle of an emitter.",
  "sees": {"within": "radius", "itself": false},
  "outline": "point",
  "parameters": [
    {"name": "position", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "description": "The goal, unless it seeks an emitter."},
    {"name": "emitter", "type": "emitter", "unset": "The position", "description": "The id of the emitter whose particles it chases."},
    {"name": "radius", "type": "number", "default": 3, "range": [0.0001, 1e6], "slider": [0.1, 20], "unit": "m",
     "varies": false, "depends_on": "emitter", "description": "How far it sees them."},
    {"name": "weight", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 10], "unit": "/s",
     "description": "Times the velocity that it wants less the one that it has."},
    {"name": "speed", "type": "number", "default": 3, "range": [0, 1e6], "slider": [0, 20], "unit": "m/s",
     "description": "How fast it wants to go."},
    {"name": "slow_within", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 10], "unit": "m",
     "description": "From this near, it slows so as to stop at the goal."}
  ]
} */
void apply(Parameters self, inout Particle p, inout Search search) {
    vec3 offset = self.position - p.position;
    if (self.has_emitter) {
        float nearest = self.radius;
        FOR_EACH_NEIGHBOUR(other, search) {
            offset = other.apart < nearest ? other.offset : offset;
            nearest = min(nearest, other.apart);
        }
        if (nearest == self.radius) {
            return;
        }
    }
    desire(p, self.weight * (offset * self.speed / max(max(length(offset), self.slow_within), 1e-9) - p.velocity));
}
