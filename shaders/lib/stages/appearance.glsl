// The appearance stage. Its modules change a particle's `size` or `color`. They run when the particle is rendered, at
// its age in that frame, and their changes are never stored. A module defines:
//     void apply(Parameters self, inout Particle p)
//
// Every stage file has this form. "generated/STAGE" (compiler/stage_code.cpp) holds the code of the emitter's modules,
// and for each module a function `values(EvalContext)` that evaluates its Parameters. FOR_EACH_STAGE(RUN) expands to
// RUN(values, index) for each module in order, and STAGE_COUNT is their number.
#include "lib/pool/particle.glsl"

#include "generated/appearance"

Particle with_appearance(Particle p) {
#ifdef PARTICLE_HAS_stain
    p.color = mix(p.color, p.stain, p.stain_left);
#endif
#define RUN(values, index) apply(values(context_of(p)), p);
    FOR_EACH_APPEARANCE(RUN)
#undef RUN
    return p;
}
