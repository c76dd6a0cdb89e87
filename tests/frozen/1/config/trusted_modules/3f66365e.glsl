/* {
  "id": "spring",
  "stage": "force",
  "description": "Pulls toward the origin, harder from further away.",
  "parameters": [
    {"name": "stiffness", "type": "number", "default": 4, "range": [0, 1e6], "slider": [0, 50],
     "unit": "N/m", "description": "The pull at one metre."}
  ]
} */
Force apply(Parameters self, Particle p) {
    return accelerate(-self.stiffness * p.position / p.mass);
}
