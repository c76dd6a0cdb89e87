// The turn stage. A module changes the attribute `angle` or `orientation`. It defines:
//     void apply(Parameters self, inout Particle p, float dt)
// `dt` is zero at a spawn, when the age is zero too, and while the particle rests on a collider. A module adds its rate
// to `spin` or `tumbling`, which rendering uses to extrapolate between steps.
#include "lib/pool/particle.glsl"
#include "lib/math/pose.glsl"

#include "generated/turn"

void run_turn_stage(inout Particle p, float dt) {
#ifdef PARTICLE_HAS_spin
    p.spin = 0.0;
#endif
#ifdef PARTICLE_HAS_twirl
    p.tumbling = p.twirl;
#elif defined(PARTICLE_HAS_tumbling)
    p.tumbling = vec3(0.0);
#endif
#ifdef PARTICLE_HAS_orientation
    p.orientation = normalized_rotation(p.orientation);
#endif
#define RUN(values, index) apply(values(context_of(p)), p, dt);
    FOR_EACH_TURN(RUN)
#undef RUN
}
