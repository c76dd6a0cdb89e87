/* {
  "id": "density",
  "stage": "sense",
  "description": "Measures the mass about each particle, for expressions and kill_crowded, and can send births to where there is least.",
  "attributes": ["density"],
  "sees": {"within": "radius"},
  "parameters": [
    {"name": "radius", "type": "number", "default": 0.5, "range": [0.0001, 1e6], "slider": [0.05, 5], "unit": "m",
     "varies": false, "description": "How far it reaches. A lone particle has 1.567 × mass / radius³."},
    {"name": "emitter", "type": "emitter", "unset": "Its own", "description": "The id of the emitter whose particles count."},
    {"name": "births_below", "type": "number", "unset": "Anywhere", "range": [0, 1e12], "slider": [1, 1000], "unit": "kg/m³",
     "description": "A birth takes the emptiest of several places in the shape, and does not happen if even that is this dense."},
    {"name": "tries", "type": "integer", "default": 4, "range": [1, 16], "varies": false, "depends_on": "births_below",
     "description": "How many places."}
  ]
} */
float density_around(Parameters self, inout Search search) {
    float sum = 0.0;
    FOR_EACH_NEIGHBOUR(other, search) {
        sum += other.weight * smoothing(other.apart, self.radius) / body_plane(BODY_PLACE, other.body).w;
    }
    return sum;
}

void apply(Parameters self, inout Particle p, inout Search search) {
    p.density = density_around(self, search) + (self.has_emitter ? 0.0 : p.mass * smoothing(0.0, self.radius));
}
