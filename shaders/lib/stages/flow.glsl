// The flow stage. A module returns a velocity that advects a particle, in addition to the particle's own velocity. It
// defines:
//     Flow apply(Parameters self, Particle p, float dt)
// The result comes from `flow_at` or `flow_over_step`. Every flow gets the keys of groups/volume.glsl with no code of
// its own.
#include "generated/stepping"
#include "lib/stages/force.glsl"

struct Flow {
    vec3 velocity;
    bool is_mean;
};

// The flow is the velocity at the particle's position. The emitter's integrator follows it.
Flow flow_at(vec3 velocity) {
    return Flow(velocity, false);
}

// The flow is the mean velocity over an interval `dt`, which may be zero, centred on the particle's age.
Flow flow_over_step(vec3 velocity) {
    return Flow(velocity, true);
}

// Returns the mean velocity of a turn about a unit axis, at `rate` radians a second. It follows the chord of the arc
// rather than its tangent, so that orbits do not widen. `outward` is from the axis, and square to it.
vec3 mean_orbital_velocity(vec3 axis, float rate, vec3 outward, float dt) {
    float angle = rate * dt;
    float half_sinc = sinc(0.5 * angle);
    return rate * (cross(axis, outward) * sinc(angle) - outward * 0.5 * angle * half_sinc * half_sinc);
}

#include "generated/flow"

// For each Runge-Kutta stage: how far it looks along the previous stage's velocity, and its weight.
#if defined(INTEGRATOR_EULER)
const vec2 FLOW_TABLEAU[] = vec2[](vec2(0.0, 1.0));
#elif defined(INTEGRATOR_MIDPOINT)
const vec2 FLOW_TABLEAU[] = vec2[](vec2(0.0, 0.0), vec2(0.5, 1.0));
#else
const vec2 FLOW_TABLEAU[] = vec2[](vec2(0.0, 1.0 / 6.0), vec2(0.5, 1.0 / 3.0), vec2(0.5, 1.0 / 3.0), vec2(1.0, 1.0 / 6.0));
#endif

vec3 total_flow(Particle p, float dt) {
    vec3 start = p.position;
    vec3 total = vec3(0.0);
    // Each module starts where the previous one left the particle, so that two rotations compose to a rotation.
#define RUN(values, index)                                                                                             \
    {                                                                                                                  \
        vec3 from = start + total * dt;                                                                                \
        Flow flow = flow_at(vec3(0.0));                                                                                \
        for (int stage = 0; stage < FLOW_TABLEAU.length() && !flow.is_mean; ++stage) {                                 \
            p.position = from + flow.velocity * (dt * FLOW_TABLEAU[stage].x);                                          \
            flow = apply(values(context_of(p)), p, dt);                                                                \
            flow.velocity *= volume_weight(values(context_of(p)).volume, p.position);                                  \
            total += flow.velocity * (flow.is_mean ? 1.0 : FLOW_TABLEAU[stage].y);                                     \
        }                                                                                                              \
    }
    FOR_EACH_FLOW(RUN)
#undef RUN
    return total;
}
