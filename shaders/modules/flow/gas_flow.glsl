/* {
  "id": "gas_flow",
  "label": "Gas velocity",
  "stage": "flow",
  "description": "Carries particles along with a gas, whatever their mass.",
  "aliases": ["Advect by fluid", "Follow gas", "Sample grid velocity", "Tracer"],
  "traits": ["follows_gas"],
  "attributes": ["gas_velocity"],
  "parameters": [
    {"name": "emitter", "label": "Gas", "type": "emitter", "unset": "Automatic",
     "description": "The emitter that has the gas grid. If this is unset, it is the nearest one at or above this emitter, or else the first."},
    {"name": "strength", "type": "number", "default": 1, "range": [-1e3, 1e3], "slider": [0, 1],
     "description": "Multiplies the gas's velocity."}
  ]
} */
Flow apply(Parameters self, Particle p, float dt) {
    return flow_over_step(p.gas_velocity * self.strength);
}
