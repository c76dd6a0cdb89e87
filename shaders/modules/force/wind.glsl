/* {
  "id": "wind",
  "stage": "force",
  "description": "Blows particles with moving air, whose gusts travel downwind. Light particles reach the wind's speed soonest.",
  "aliases": ["Wind Force", "Wind Zone", "Gust", "Breeze"],
  "outline": {"figure": "arrow", "direction": "velocity"},
  "groups": ["space"],
  "parameters": [
    {"name": "velocity", "type": "vector3", "transform": "vector", "default": [3, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m/s",
     "description": "The mean velocity of the air."},
    {"name": "coupling", "label": "Air drag", "type": "number", "default": 1, "range": [0, 1e9], "slider": [0, 8],
     "unit": "kg/s",
     "description": "How strongly the air pulls particles along. The force is this × (the air's velocity - the particle's velocity)."},
    {"name": "gusts", "type": "number", "default": 0.4, "range": [0, 10], "slider": [0, 1],
     "description": "How far the wind's speed can stray from its mean, as a fraction of the mean."},
    {"name": "gust_size", "type": "number", "default": 6, "range": [0.0001, 1e6],
     "slider": [0.5, 30], "unit": "m", "varies": false,
     "description": "The width of a typical gust."},
    {"name": "glancing", "label": "Tangential drag", "type": "number", "default": 0.1, "range": [0, 1],
     "description": "For a cloth or a mesh's edges: the fraction of the wind's force that remains where the air runs along the surface."}
  ]
} */
#include "lib/noise.glsl"

Force apply(Parameters self, Particle p) {
    mat3 axes = axes_of(self.space, p.instance);
    DoubleFloat upwind = df_exact_product(p.clock.xxxx, -self.velocity.xyzx / self.gust_size);
    upwind.low.xyz += (p.position * axes - self.velocity * p.clock.y) / self.gust_size;
    float gust = smooth_noise(upwind, field_seed(self.random));
    vec3 air = axes * self.velocity * (1.0 + self.gusts * gust);
#ifdef IS_SPRING_MESH
    vec3 relative_wind = air - (p.velocity - flow_velocity_of(p));
    air -= (1.0 - self.glancing) * (relative_wind - p.facing * dot(relative_wind, p.facing)) * dot(p.facing, p.facing);
#endif
    return damp_toward(air, self.coupling / p.mass);
}
