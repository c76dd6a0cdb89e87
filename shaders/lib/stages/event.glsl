// An event module says whether the step that a particle has just taken fires its trigger, and where.
//     Firing apply(Parameters self, Particle p)
#include "lib/impact.glsl"
#include "lib/particle.glsl"
#include "lib/triggers.glsl"

#include "generated/event"

Firing firing_of(Particle p, uint event) {
    Firing firing = NO_FIRING;
    bool present = p.steps != EMPTY;
    p.steps = p.from_steps + (p.to_moment - p.from_moment);
#define RUN(values, index)                                                                         \
    if (event == index && present) {                                                               \
        firing = apply(values(draw_of(p)), p);                                                     \
    }
    FOR_EACH_EVENT(RUN)
#undef RUN
    return firing;
}
