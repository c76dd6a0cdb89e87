/* {
  "id": "tumble",
  "stage": "turn",
  "description": "Turns a particle in space, and with it its mesh and the children that inherit its orientation.",
  "attributes": ["orientation", "tumbling"],
  "parameters": [
    {"name": "rate", "type": "vector3", "default": [0, 0, 180], "range": [-1e6, 1e6],
     "slider": [-720, 720], "unit": "°/s", "description": "About each of the effect's axes."}
  ]
} */
void apply(Parameters self, inout Particle p, float dt) {
    p.orientation = then(p.orientation, turn_by(radians(self.rate) * dt));
    p.tumbling += dt > 0.0 ? radians(self.rate) : vec3(0.0);
}
