/* {
  "id": "initial",
  "stage": "initial",
  "description": "The values that each particle starts with.",
  "aliases": ["Initialize Particle", "Main module", "Start Lifetime", "Start Speed", "Start Size", "Start Color"],
  "parameters": [
    {"name": "lifetime", "type": "number", "default": 1, "range": [0.001, 1e6],
     "slider": [0.01, 60], "unit": "s",
     "description": "How long each particle lives."},
    {"name": "speed", "type": "number", "default": 0, "range": [-1e6, 1e6], "slider": [0, 20],
     "unit": "m/s",
     "description": "How fast each particle leaves along the shape's normal."},
    {"name": "spread", "type": "number", "default": 0, "range": [0, 180], "slider": [0, 180],
     "unit": "°",
     "description": "The half-angle of the cone within which particles leave."},
    {"name": "velocity", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m/s",
     "description": "This velocity is added to the launch speed, along the emitter's own axes."},
    {"name": "size", "type": "number", "default": 0.1, "range": [0, 1e6], "slider": [0.001, 10],
     "unit": "m",
     "description": "The full width of each particle."},
    {"name": "color", "type": "color", "default": [1, 1, 1, 1], "range": [0, 1e6],
     "slider": [0, 4],
     "description": "The particle's linear colour and alpha. The colour may exceed 1."},
    {"name": "mass", "type": "number", "default": 1, "range": [1e-9, 1e9], "slider": [0.001, 100],
     "unit": "kg",
     "description": "The particle's mass. Forces that are accelerations, such as gravity, ignore it."}
  ]
} */
InitialState apply(Parameters self, vec3 normal) {
    vec3 aim = direction_in_cone(random4(self.random, 0u).xy, radians(self.spread));
    vec3 velocity = basis_with_up(normal) * aim * self.speed + self.velocity;
    return InitialState(velocity, self.lifetime, self.size, self.color, self.mass);
}
