// An appearance module changes `size` or `color`. It runs when a particle is shown, at the age
// that is shown, and nothing that it does is stored.
//     void apply(Parameters self, inout Particle p)
#include "lib/particle.glsl"

#include "generated/appearance"

Particle with_appearance(Particle p) {
#ifdef PARTICLE_HAS_stain
    p.color = mix(p.color, p.stain, p.stain_left);
#endif
#define RUN(values, index) apply(values(draw_of(p)), p);
    FOR_EACH_APPEARANCE(RUN)
#undef RUN
    return p;
}
