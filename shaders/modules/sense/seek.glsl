/* {
  "id": "seek",
  "stage": "sense",
  "description": "Steers particles toward a goal, or toward the nearest particle of an emitter.",
  "aliases": ["Chase", "Pursue", "Homing missile", "Follow target"],
  "sees": {"within": "radius", "itself": false},
  "outline": "point",
  "parameters": [
    {"name": "position", "type": "vector3", "transform": "point", "default": [0, 0, 0], "range": [-1e6, 1e6], "slider": [-10, 10], "unit": "m",
     "description": "The position to steer toward, unless an emitter is chosen."},
    {"name": "emitter", "type": "emitter", "unset": "The position",
     "description": "The emitter whose particles are chased. A file names it by its id."},
    {"name": "radius", "type": "number", "default": 3, "range": [0.0001, 1e6], "slider": [0.1, 20], "unit": "m",
     "varies": false, "depends_on": "emitter",
     "description": "How far away a particle can see the particles that it chases."},
    {"name": "weight", "type": "number", "default": 1, "range": [0, 1e6], "slider": [0, 10], "unit": "/s",
     "description": "How hard a particle steers. It multiplies the desired velocity minus the current one."},
    {"name": "speed", "type": "number", "default": 3, "range": [0, 1e6], "slider": [0, 20], "unit": "m/s",
     "description": "The speed at which a particle tries to move."},
    {"name": "slow_within", "label": "Slowing radius", "type": "number", "default": 0, "range": [0, 1e6], "slider": [0, 10], "unit": "m",
     "description": "Within this distance, a particle slows down so that it stops at the goal."}
  ]
} */
void apply(Parameters self, inout Particle p, inout NeighbourQuery query) {
    vec3 offset = self.position - p.position;
    if (self.has_emitter) {
        float nearest = self.radius;
        FOR_EACH_NEIGHBOUR(other, query) {
            offset = other.dist < nearest ? other.offset : offset;
            nearest = min(nearest, other.dist);
        }
        if (nearest == self.radius) {
            return;
        }
    }
    add_steering(p,
                 self.weight * (offset * self.speed / max(max(length(offset), self.slow_within), 1e-9) - p.velocity));
}
