// An extinction module says whether a particle, as it is shown, dies at the end of a step of `dt`.
//     bool apply(Parameters self, Particle p, float dt)
#include "lib/stages/appearance.glsl"
#include "lib/stages/force.glsl"

// So that e^(-rate × t) are left after t seconds.
bool dies_by_chance(Random random, Particle p, float rate, float dt) {
    return random4(random, floatBitsToUint(p.steps)).x < rate * dt * damped_weights(rate * dt).x;
}

#include "generated/extinction"

bool is_extinct(Particle p, float dt) {
    p = with_appearance(p);
    bool extinct = false;
#define RUN(values, index) extinct = extinct || apply(values(draw_of(p)), p, dt);
    FOR_EACH_EXTINCTION(RUN)
#undef RUN
    return extinct;
}
