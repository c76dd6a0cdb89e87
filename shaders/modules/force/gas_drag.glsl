/* {
  "id": "gas_drag",
  "stage": "force",
  "description": "Blows particles along with a gas, as it does embers and ash. Light particles follow it most closely.",
  "aliases": ["Fluid drag", "Fluid force", "Embers"],
  "traits": ["follows_gas"],
  "attributes": ["gas_velocity"],
  "parameters": [
    {"name": "emitter", "label": "Gas", "type": "emitter", "unset": "Automatic",
     "description": "The emitter that has the gas grid. If this is unset, it is the nearest one at or above this emitter, or else the first."},
    {"name": "coupling", "label": "Air drag", "type": "number", "default": 4, "range": [0, 1e9], "slider": [0, 20], "unit": "kg/s",
     "description": "The force is this × (the gas's velocity - the particle's velocity)."}
  ]
} */
Force apply(Parameters self, Particle p) {
#ifdef ACTS_ON_GAS
    return NO_FORCE;
#else
    return damp_toward(p.gas_velocity, self.coupling / p.mass);
#endif
}
