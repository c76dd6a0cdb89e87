/* {
  "id": "buoyancy",
  "stage": "force",
  "description": "Lifts a particle by the weight of the fluid that a ball of its initial size displaces.",
  "aliases": ["Float", "Lift", "Bubbles"],
  "groups": ["space"],
  "parameters": [
    {"name": "density", "label": "Fluid density", "type": "number", "default": 1000, "range": [0, 1e6],
     "slider": [0.1, 2000], "unit": "kg/m³",
     "description": "The density of the surrounding fluid. Water is 1000, and air is 1.2."},
    {"name": "gravity", "type": "number", "default": 9.8, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s²",
     "description": "The gravity that gives the fluid its weight. It does not act on the particle itself."},
    {"name": "level", "label": "Surface height", "type": "number", "transform": "height", "unset": "No surface", "range": [-1e6, 1e6],
     "slider": [-5, 5], "unit": "m",
     "description": "The height of the fluid's surface."}
  ]
} */
Force apply(Parameters self, Particle p) {
    vec3 up = axes_of(self.space, p.instance)[1];
    float depth = self.has_level ? (self.level - dot(p.position, up)) / max(p.size, 1e-9) + 0.5 : 1.0;
    // smoothstep is exactly the fraction of a sphere that is below a plane.
    float volume = PI / 6.0 * p.size * p.size * p.size * smoothstep(0.0, 1.0, depth);
    return accelerate(up * self.density * volume * self.gravity / p.mass);
}
