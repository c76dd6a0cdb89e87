// The gas stage. FIRST_GAS evaluates the parameters of the emitter's gas grid. A module that feeds a gas defines:
//     GasSource source_of(Parameters self, Particle p)
// Users' module files cannot be of this stage.
#include "lib/pool/particle.glsl"

struct GasSource {
    float smoke, fuel; // Per second.
    float temperature;
    float coupling;
    vec3 velocity;
};

#include "generated/gas"
