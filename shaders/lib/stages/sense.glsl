// The sense stage. Its modules run before any particle has moved, and store what they find in attributes or call
// `add_steering`. If a module's header has "sees", `query` finds the particles of the emitter that it names. It
// defines:
//     void apply(Parameters self, inout Particle p, inout NeighbourQuery query)
// FIRST_ID, such as FIRST_FLOCK, evaluates the parameters of the emitter's first module with that id, and is defined
// only if there is one. Users' module files cannot be of this stage.
#include "lib/collision/response.glsl"
#include "lib/neighbours/search.glsl"

// Requests an acceleration during the coming step.
void add_steering(inout Particle p, vec3 acceleration);

// Returns a random direction that is fixed for the particle, for cases where the geometry prefers none.
vec3 tie_break_direction(Random random) {
    return direction_in_cone(random4(random, 1u).xy, PI);
}

#include "generated/sense"

void add_steering(inout Particle p, vec3 acceleration) {
#ifdef FIRST_FLOCK
    acceleration *= steering_allowance(FIRST_FLOCK(context_of(p)), p.effort, length(acceleration));
#endif
    p.steering += acceleration;
    p.effort += length(acceleration);
}

void limit_flock_speed(inout Particle p) {
#ifdef FIRST_FLOCK
    p.velocity = flow_velocity_of(p) + limit_speed(FIRST_FLOCK(context_of(p)), p.velocity - flow_velocity_of(p));
#endif
}

// Applies all steering at the start of the step, which keeps spring-like steering from adding energy.
void apply_steering(inout Particle p, float dt) {
#ifdef FIRST_FLOCK
    p.steering = limit_steering(FIRST_FLOCK(context_of(p)), p.steering);
#endif
    p.velocity += p.steering * dt;
    limit_flock_speed(p);
}
