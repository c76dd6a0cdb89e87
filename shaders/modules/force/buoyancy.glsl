/* {
  "id": "buoyancy",
  "stage": "force",
  "description": "Lifts a particle by the weight of the fluid that a ball of its initial size displaces.",
  "parameters": [
    {"name": "density", "type": "number", "default": 1000, "range": [0, 1e6],
     "slider": [0.1, 2000], "unit": "kg/m³",
     "description": "The fluid's: water is 1000, and air 1.2."},
    {"name": "gravity", "type": "number", "default": 9.8, "range": [0, 1e6], "slider": [0, 20],
     "unit": "m/s²", "description": "What weighs the fluid down. It does not act on the particle."},
    {"name": "level", "type": "number", "unset": "No surface", "range": [-1e6, 1e6],
     "slider": [-5, 5], "unit": "m", "description": "The height of the fluid's surface."}
  ]
} */
Force apply(Parameters self, Particle p) {
    float depth = self.has_level ? (self.level - p.position.y) / max(p.size, 1e-9) + 0.5 : 1.0;
    // The share of a ball that lies below a plane is this very polynomial.
    float volume = PI / 6.0 * p.size * p.size * p.size * smoothstep(0.0, 1.0, depth);
    return accelerate(UP * self.density * volume * self.gravity / p.mass);
}
