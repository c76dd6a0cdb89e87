/* {
  "id": "density",
  "stage": "sense",
  "description": "Measures the mass around each particle, for expressions and for kill by density. It can also spawn particles where the density is lowest.",
  "aliases": ["Neighbor Grid", "Neighbour count", "Crowding"],
  "traits": ["measures_density", "limits_births"],
  "attributes": ["density"],
  "sees": {"within": "radius"},
  "parameters": [
    {"name": "radius", "type": "number", "default": 0.5, "range": [0.0001, 1e6], "slider": [0.05, 5], "unit": "m",
     "varies": false,
     "description": "The distance over which the density is measured. A lone particle has a density of 1.567 × mass / radius³."},
    {"name": "emitter", "type": "emitter", "unset": "Its own",
     "description": "The emitter whose particles are measured. A file names it by its id."},
    {"name": "births_below", "label": "Spawn below", "type": "number", "unset": "Anywhere", "range": [0, 1e12], "slider": [1, 1000], "unit": "kg/m³",
     "description": "Each new particle takes the emptiest of several positions in the shape, and is not spawned if even that one is this dense."},
    {"name": "tries", "label": "Spawn attempts", "type": "integer", "default": 4, "range": [1, 16], "varies": false, "depends_on": "births_below",
     "description": "How many positions each new particle chooses from."}
  ]
} */
float density_around(Parameters self, inout NeighbourQuery query) {
    float sum = 0.0;
    FOR_EACH_NEIGHBOUR(other, query) {
        sum += other.weight * poly6_kernel(other.dist, self.radius) / load_body_stream(BODY_POSITION, other.body).w;
    }
    return sum;
}

void apply(Parameters self, inout Particle p, inout NeighbourQuery query) {
    p.density = density_around(self, query) + (self.has_emitter ? 0.0 : p.mass * poly6_kernel(0.0, self.radius));
}
