/* {
  "id": "wind",
  "stage": "force",
  "description": "Moving air, with gusts that travel downwind. Light particles take its speed soonest.",
  "outline": {"figure": "arrow", "direction": "velocity"},
  "parameters": [
    {"name": "velocity", "type": "vector3", "default": [3, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m/s", "description": "The air's mean velocity."},
    {"name": "coupling", "type": "number", "default": 1, "range": [0, 1e9], "slider": [0, 8],
     "unit": "kg/s", "description": "Force = coupling × (the air's velocity - the particle's)."},
    {"name": "gusts", "type": "number", "default": 0.4, "range": [0, 10], "slider": [0, 1],
     "description": "The most that the speed strays, as a share of the mean."},
    {"name": "gust_size", "type": "number", "default": 6, "range": [0.0001, 1e6],
     "slider": [0.5, 30], "unit": "m", "varies": false, "description": "The width of a gust."},
    {"name": "glancing", "type": "number", "default": 0.1, "range": [0, 1],
     "description": "On a sheet or a mesh's edges: the share of that force which is left where the air runs along it."}
  ]
} */
#include "lib/noise.glsl"

Force apply(Parameters self, Particle p) {
    float gust = smooth_noise((p.position - self.velocity * p.time) / self.gust_size, field_seed(self.random));
    vec3 air = self.velocity * (1.0 + self.gusts * gust);
#ifdef WOVEN
    vec3 passing = air - (p.velocity - flow_of(p));
    air -= (1.0 - self.glancing) * (passing - p.facing * dot(passing, p.facing)) * dot(p.facing, p.facing);
#endif
    return damp_toward(air, self.coupling / p.mass);
}
