/* {
  "id": "quadratic_drag",
  "stage": "force",
  "description": "Applies air resistance, which grows with the square of speed and slows light particles the most.",
  "aliases": ["Aerodynamic Drag", "Air resistance", "Terminal velocity"],
  "parameters": [
    {"name": "coefficient", "type": "number", "default": 0.2, "range": [0, 1e9], "slider": [0, 2],
     "unit": "kg/m",
     "description": "How strongly particles are slowed. The force is -coefficient × speed × velocity."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return damp_quadratically(self.coefficient / p.mass);
}
