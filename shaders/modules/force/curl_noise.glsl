/* {
  "id": "curl_noise",
  "label": "Turbulence (curl noise)",
  "stage": "force",
  "description": "Adds swirling turbulence that neither gathers nor scatters particles.",
  "aliases": ["Noise", "Curl Noise Force", "Turbulence Field", "Swirl", "Perlin"],
  "parameters": [
    {"name": "strength", "type": "number", "default": 4, "range": [-1e6, 1e6], "slider": [0, 30],
     "unit": "m/s²",
     "description": "The typical acceleration from the first octave of noise."},
    {"name": "scale", "type": "number", "default": 1, "range": [0.0001, 1e6], "slider": [0.05, 8],
     "unit": "m",
     "description": "The width of a typical swirl."},
    {"name": "evolution", "type": "number", "default": 0.25, "range": [0, 1000], "slider": [0, 3],
     "unit": "Hz", "varies": false,
     "description": "How fast the swirls change. At 0 the pattern stands still."},
    {"name": "octaves", "type": "integer", "default": 1, "range": [1, 6], "varies": false,
     "description": "The number of layers of swirls. Each layer is half as wide as the one before."},
    {"name": "roughness", "type": "number", "default": 0.5, "range": [0, 2], "slider": [0, 1],
     "depends_on": "octaves",
     "description": "The strength of each octave relative to the one before."}
  ]
} */
#include "lib/noise.glsl"

Force apply(Parameters self, Particle p) {
    vec3 swirl = vec3(0.0);
    float frequency = 1.0;
    float strength = self.strength;
    for (uint octave = 0u; octave < uint(self.octaves); ++octave) {
        swirl += strength * curl_noise(p.position * frequency / self.scale, cycles_at(p, self.evolution),
                                       field_seed(self.random) + octave);
        frequency *= 2.0;
        strength *= self.roughness;
    }
    return accelerate(swirl);
}
