/* {
  "id": "curl_noise",
  "stage": "force",
  "description": "Swirling turbulence that neither gathers nor scatters particles.",
  "parameters": [
    {"name": "strength", "type": "number", "default": 4, "range": [-1e6, 1e6], "slider": [0, 30],
     "unit": "m/s²", "description": "The typical acceleration of the first octave."},
    {"name": "scale", "type": "number", "default": 1, "range": [0.0001, 1e6], "slider": [0.05, 8],
     "unit": "m", "description": "The width of a swirl."},
    {"name": "evolution", "type": "number", "default": 0.25, "range": [0, 1000], "slider": [0, 3],
     "unit": "Hz", "varies": false, "description": "How fast the swirls change. At 0 they stand."},
    {"name": "octaves", "type": "integer", "default": 1, "range": [1, 6], "varies": false,
     "description": "Layers of swirls, each half as wide as the last."},
    {"name": "roughness", "type": "number", "default": 0.5, "range": [0, 2], "slider": [0, 1],
     "depends_on": "octaves", "description": "Each layer's strength beside the last."}
  ]
} */
#include "lib/noise.glsl"

Force apply(Parameters self, Particle p) {
    vec3 swirl = vec3(0.0);
    float fineness = 1.0;
    float strength = self.strength;
    for (uint octave = 0u; octave < uint(self.octaves); ++octave) {
        swirl += strength * curl_noise(p.position * fineness / self.scale, p.time * self.evolution, field_seed(self.random) + octave);
        fineness *= 2.0;
        strength *= self.roughness;
    }
    return accelerate(swirl);
}
