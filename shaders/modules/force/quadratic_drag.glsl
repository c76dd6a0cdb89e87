/* {
  "id": "quadratic_drag",
  "stage": "force",
  "description": "Air resistance, which grows as the square of speed and slows light particles most.",
  "parameters": [
    {"name": "coefficient", "type": "number", "default": 0.2, "range": [0, 1e9], "slider": [0, 2],
     "unit": "kg/m", "description": "Force = -coefficient × speed × velocity."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return damp_quadratically(self.coefficient / p.mass);
}
