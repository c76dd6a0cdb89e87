/* {
  "id": "drag",
  "stage": "force",
  "description": "Slows particles in proportion to their speed.",
  "parameters": [
    {"name": "coefficient", "type": "number", "default": 1, "range": [0, 1e9], "slider": [0, 8],
     "unit": "/s", "description": "Acceleration = -coefficient × velocity."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return damp_toward(vec3(0.0), self.coefficient);
}
