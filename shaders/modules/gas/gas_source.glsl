/* {
  "id": "gas_source",
  "stage": "gas",
  "description": "Makes each particle add smoke, fuel and heat to a gas, and stir it, within a ball of the particle's size.",
  "aliases": ["Fluid source", "Inflow", "Pyro source", "Emit smoke", "Emit fuel"],
  "traits": ["feeds_gas"],
  "functions": ["source_of"],
  "parameters": [
    {"name": "emitter", "label": "Gas", "type": "emitter", "unset": "Automatic",
     "description": "The emitter that has the gas grid. If this is unset, it is the nearest one at or above this emitter, or else the first."},
    {"name": "smoke", "type": "number", "default": 0, "range": [0, 1e4], "slider": [0, 30], "unit": "/s",
     "description": "How much smoke the particle adds each second, at its centre."},
    {"name": "fuel", "type": "number", "default": 4, "range": [0, 1e4], "slider": [0, 30], "unit": "/s",
     "description": "How much fuel it adds."},
    {"name": "temperature", "type": "number", "default": 800, "range": [0, 1e4], "slider": [0, 2500], "unit": "K",
     "description": "Heats the gas until it is this much hotter than the air."},
    {"name": "coupling", "label": "Velocity coupling", "type": "number", "default": 10, "range": [0, 1e4], "slider": [0, 60], "unit": "/s",
     "description": "How quickly the gas takes on the particle's velocity. At 0 the particle does not stir it."},
    {"name": "velocity", "label": "Added velocity", "type": "vector3", "transform": "vector", "default": [0, 0, 0], "range": [-1e3, 1e3],
     "slider": [-10, 10], "unit": "m/s",
     "description": "This is added to the particle's velocity, so that a still particle can be a jet."}
  ]
} */
GasSource source_of(Parameters self, Particle p) {
    return GasSource(self.smoke, self.fuel, self.temperature, self.coupling, p.velocity + self.velocity);
}
