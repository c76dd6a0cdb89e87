// The motion stage. A module changes a particle's own velocity directly, after forces have moved it from `start` to
// `p`. It also runs at a spawn, with a `dt` of zero. It defines:
//     void apply(Parameters self, Particle start, inout Particle p, float dt)
// Every motion module gets the keys of groups/volume.glsl with no code of its own.
#include "lib/stages/force.glsl"

// Also moves the particle, as if the velocity had changed linearly during the step.
void set_velocity(inout Particle p, vec3 velocity, float dt) {
    p.position = dithered_add(p.position, (velocity - p.velocity) * 0.5 * dt, p.steps);
    p.velocity = velocity;
}

#include "generated/motion"

void run_motion_stage(Particle start, inout Particle p, float dt) {
    start.velocity -= flow_velocity_of(start);
    p.velocity -= flow_velocity_of(p);
#define RUN(values, index)                                                                                             \
    {                                                                                                                  \
        Particle before = p;                                                                                           \
        float weight = volume_weight(values(context_of(before)).volume, p.position);                                   \
        apply(values(context_of(before)), start, p, dt);                                                               \
        if (weight < 1.0) {                                                                                            \
            p.position = before.position + (p.position - before.position) * weight;                                    \
            p.velocity = before.velocity + (p.velocity - before.velocity) * weight;                                    \
        }                                                                                                              \
    }
    FOR_EACH_MOTION(RUN)
#undef RUN
    p.velocity += flow_velocity_of(p);
}
