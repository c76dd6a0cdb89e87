// A motion module changes a particle's own velocity outright, after forces have taken it from
// `start` to `p`. It also runs at a birth, with a `dt` of zero.
//     void apply(Parameters self, Particle start, inout Particle p, float dt)
#include "lib/stages/force.glsl"

// As if the change had come evenly during the step.
void set_velocity(inout Particle p, vec3 velocity, float dt) {
    p.position += (velocity - p.velocity) * 0.5 * dt;
    p.velocity = velocity;
}

#include "generated/motion"

void steer(Particle start, inout Particle p, float dt) {
    start.velocity -= flow_of(start);
    p.velocity -= flow_of(p);
#define RUN(values, index)                                                                         \
    {                                                                                              \
        Particle before = p;                                                                       \
        float share = share_within(values(draw_of(before)).volume, p.position);                    \
        apply(values(draw_of(before)), start, p, dt);                                              \
        if (share < 1.0) {                                                                         \
            p.position = before.position + (p.position - before.position) * share;                 \
            p.velocity = before.velocity + (p.velocity - before.velocity) * share;                 \
        }                                                                                          \
    }
    FOR_EACH_MOTION(RUN)
#undef RUN
    p.velocity += flow_of(p);
}
