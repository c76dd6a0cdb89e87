/* {
  "id": "curl_noise",
  "stage": "force",
  "description": "Swirling turbulence that neither gathers nor scatters particles.",
  "parameters": [
    {"name": "strength", "type": "number", "default": 4, "range": [-1e6, 1e6], "slider": [0, 30],
     "unit": "m/s²", "description": "The typical acceleration."},
    {"name": "scale", "type": "number", "default": 1, "range": [0.0001, 1e6], "slider": [0.05, 8],
     "unit": "m", "description": "The width of a swirl."},
    {"name": "evolution", "type": "number", "default": 0.25, "range": [0, 1000], "slider": [0, 3],
     "unit": "Hz", "varies": false, "description": "How fast the swirls change. At 0 they stand."}
  ]
} */
#include "lib/noise.glsl"

Force apply(Parameters self, Particle p) {
    vec3 swirl = curl_noise(p.position / self.scale, p.time * self.evolution, field_seed(self.random));
    return Force(swirl * self.strength, 0.0);
}
