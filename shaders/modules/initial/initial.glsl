/* {
  "id": "initial",
  "stage": "initial",
  "description": "What each particle starts with.",
  "parameters": [
    {"name": "lifetime", "type": "number", "default": 1, "range": [0.001, 1e6],
     "slider": [0.01, 60], "unit": "s", "description": "How long it lives."},
    {"name": "speed", "type": "number", "default": 0, "range": [-1e6, 1e6], "slider": [0, 20],
     "unit": "m/s", "description": "How fast it leaves along the shape's normal."},
    {"name": "spread", "type": "number", "default": 0, "range": [0, 180], "slider": [0, 180],
     "unit": "°", "description": "The half-angle of the cone that it leaves within."},
    {"name": "velocity", "type": "vector3", "default": [0, 0, 0], "range": [-1e6, 1e6],
     "slider": [-10, 10], "unit": "m/s",
     "description": "Added to that, along the emitter's own axes."},
    {"name": "size", "type": "number", "default": 0.1, "range": [0, 1e6], "slider": [0.001, 10],
     "unit": "m", "description": "Its full width."},
    {"name": "color", "type": "color", "default": [1, 1, 1, 1], "range": [0, 1e6],
     "slider": [0, 4], "description": "Linear light, which may exceed 1, and alpha."},
    {"name": "mass", "type": "number", "default": 1, "range": [1e-9, 1e9], "slider": [0.001, 100],
     "unit": "kg", "description": "Its mass. Forces that are accelerations ignore it."}
  ]
} */
Start apply(Parameters self, vec3 normal) {
    vec3 aim = direction_in_cone(random4(self.random, 0u).xy, radians(self.spread));
    vec3 velocity = turn_up_to(normal) * aim * self.speed + self.velocity;
    return Start(velocity, self.lifetime, self.size, self.color, self.mass);
}
