// The event stage. A module says whether the step that a particle has just taken fires its trigger, and where. It
// defines:
//     Firing apply(Parameters self, Particle p)
// The attributes from `from_position` on, in effect/catalogue/attributes.cpp, describe that step. Users' module files
// cannot be of this stage.
#include "lib/collision/impact.glsl"
#include "lib/pool/particle.glsl"
#include "lib/effect/triggers.glsl"

#include "generated/event"

Firing firing_of(Particle p, uint event) {
    Firing firing = NO_FIRING;
    bool present = p.steps != EMPTY;
    p.steps = p.from_steps + (p.to_moment - p.from_moment);
#define RUN(values, index)                                                                                             \
    if (event == index && present) {                                                                                   \
        firing = apply(values(context_of(p)), p);                                                                      \
    }
    FOR_EACH_EVENT(RUN)
#undef RUN
    return firing;
}
