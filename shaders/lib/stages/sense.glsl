// A sense module looks about before any particle has moved, and leaves what it finds in attributes. If its
// header says that it `sees`, the search is of that emitter's particles.
//     void apply(Parameters self, inout Particle p, inout Search search)
#include "lib/collide.glsl"
#include "lib/neighbours/search.glsl"

// Asks for an acceleration during the coming step.
void desire(inout Particle p, vec3 acceleration);

// A direction of the particle's own, for where there is nothing to choose by.
vec3 any_way(Random random) {
    return direction_in_cone(random4(random, 1u).xy, PI);
}

#include "generated/sense"

void desire(inout Particle p, vec3 acceleration) {
#ifdef FIRST_FLOCK
    acceleration *= granted(FIRST_FLOCK(draw_of(p)), p.effort, length(acceleration));
#endif
    p.steering += acceleration;
    p.effort += length(acceleration);
}

// Holds a flock to its speeds.
void keep_pace(inout Particle p) {
#ifdef FIRST_FLOCK
    p.velocity = flow_of(p) + paced(FIRST_FLOCK(draw_of(p)), p.velocity - flow_of(p));
#endif
}

// All at the start of the step, which keeps springy desires from gaining energy.
void heed_desires(inout Particle p, float dt) {
#ifdef FIRST_FLOCK
    p.steering = within_budget(FIRST_FLOCK(draw_of(p)), p.steering);
#endif
    p.velocity += p.steering * dt;
    keep_pace(p);
}
