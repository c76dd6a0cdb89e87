// A flow module gives a velocity that carries a particle along, on top of its own.
//     Flow apply(Parameters self, Particle p, float dt)
#include "generated/stepping"
#include "lib/stages/force.glsl"

struct Flow {
    vec3 velocity;
    bool is_mean;
};

// The velocity at the particle's place. The emitter's integrator traces it.
Flow flow_at(vec3 velocity) {
    return Flow(velocity, false);
}

// The mean velocity over a `dt`, which may be zero, whose middle is the particle's age.
Flow flow_over_step(vec3 velocity) {
    return Flow(velocity, true);
}

#include "generated/flow"

// Each stage looks this far along the last one's velocity, and has this weight.
#if defined(INTEGRATOR_EULER)
const vec2 TRACING[] = {{0.0, 1.0}};
#elif defined(INTEGRATOR_MIDPOINT)
const vec2 TRACING[] = {{0.0, 0.0}, {0.5, 1.0}};
#else
const vec2 TRACING[] = {{0.0, 1.0 / 6.0}, {0.5, 1.0 / 3.0}, {0.5, 1.0 / 3.0}, {1.0, 1.0 / 6.0}};
#endif

vec3 total_flow(Particle p, float dt) {
    vec3 start = p.position;
    vec3 total = vec3(0.0);
    // Each takes over where the last left the particle, so that two turns make a turn.
#define RUN(values, index)                                                                         \
    {                                                                                              \
        vec3 from = start + total * dt;                                                            \
        Flow flow = flow_at(vec3(0.0));                                                            \
        for (int stage = 0; stage < TRACING.length() && !flow.is_mean; ++stage) {                  \
            p.position = from + flow.velocity * (dt * TRACING[stage].x);                           \
            flow = apply(values(draw_of(p)), p, dt);                                               \
            flow.velocity *= share_within(values(draw_of(p)).volume, p.position);                  \
            total += flow.velocity * (flow.is_mean ? 1.0 : TRACING[stage].y);                      \
        }                                                                                          \
    }
    FOR_EACH_FLOW(RUN)
#undef RUN
    return total;
}
