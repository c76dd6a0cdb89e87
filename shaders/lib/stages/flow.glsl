// A flow module gives the mean velocity with which it carries a particle over the next dt, which
// may be zero. The particle's own velocity is left alone. Flows need the attribute "carried".
//     vec3 apply(Parameters self, Particle p, float dt)
#include "lib/particle.glsl"

#include "generated/flow"

vec3 total_flow(Particle p, float dt) {
    vec3 start = p.position;
    vec3 total = vec3(0.0);
    // Each takes over where the last left the particle, so that two turns make a turn.
#define RUN(values, index)                                                                         \
    p.position = start + total * dt;                                                               \
    total += apply(values(draw_of(p)), p, dt);
    FOR_EACH_FLOW(RUN)
#undef RUN
    return total;
}
