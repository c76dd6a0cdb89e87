/* {
  "id": "drag",
  "stage": "force",
  "description": "Slows particles in proportion to their speed.",
  "aliases": ["Damping", "Linear Drag", "Dampen", "Friction", "Slow down"],
  "parameters": [
    {"name": "coefficient", "type": "number", "default": 1, "range": [0, 1e9], "slider": [0, 8],
     "unit": "/s",
     "description": "How strongly particles are slowed. The acceleration is -coefficient × velocity."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return damp_toward(vec3(0.0), self.coefficient);
}
