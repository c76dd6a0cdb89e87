// A turn module changes `angle` or `orientation`. `dt` is zero at a birth, when the age is zero too,
// and while the particle lies settled on a collider.
//     void apply(Parameters self, inout Particle p, float dt)
#include "lib/particle.glsl"
#include "lib/pose.glsl"

#include "generated/turn"

void turn(inout Particle p, float dt) {
#ifdef PARTICLE_HAS_spin
    p.spin = 0.0;
#endif
#ifdef PARTICLE_HAS_twirl
    p.tumbling = p.twirl;
#elif defined(PARTICLE_HAS_tumbling)
    p.tumbling = vec3(0.0);
#endif
#ifdef PARTICLE_HAS_orientation
    p.orientation = turn_or_none(p.orientation);
#endif
#define RUN(values, index) apply(values(draw_of(p)), p, dt);
    FOR_EACH_TURN(RUN)
#undef RUN
}
