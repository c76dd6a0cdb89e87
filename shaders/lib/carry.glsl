// What befalls a live particle between two steps because its emitter has moved.
#include "generated/stepping"
#include "lib/particle.glsl"
#include "lib/ride.glsl"

// Particles are kept in the effect's space, so when that moves on they must be moved back.
void leave_behind(inout Particle p, Pose previous) {
#ifdef PARTICLE_HAS_stuck
    if (p.stuck != 0u) {
        return;
    }
#endif
    p.position = out_of(previous, p.position);
    p.velocity = turned(previous.turn, p.velocity);
#ifdef PARTICLE_HAS_carried
    p.carried = turned(previous.turn, p.carried);
#endif
#ifdef PARTICLE_HAS_orientation
    p.orientation = then(p.orientation, previous.turn);
#endif
#ifdef PARTICLE_HAS_heading
    p.heading = turned(previous.turn, p.heading);
#endif
#ifdef PARTICLE_HAS_steering
    p.steering = turned(previous.turn, p.steering);
#endif
#ifdef PARTICLE_HAS_twirl
    p.twirl = turned(previous.turn, p.twirl);
#endif
#ifdef GROWN
    turn_part(p, previous.turn);
#endif
#ifdef PARTICLE_HAS_anchor
    p.anchor.xyz = out_of(previous, p.anchor.xyz);
#endif
}

// Gives the velocity of its emitter's frame, if it rides in that.
vec3 carry_over(inout Particle p, Instance instance) {
#if defined(ROOTED) && !defined(LOCAL_SPACE)
    return vec3(0.0); // It is part of the effect, and goes where that does.
#endif
#ifdef RIDES_INSTANCE
    Pose left = instance.previous;
#else
    Pose left = instance.carry;
#endif
    if (left != Pose(vec3(0.0), NO_TURN)) {
        leave_behind(p, left);
    }
#ifdef LOCAL_SPACE
    Source source;
    if (find_source(p.parent_birth, instance, source)) {
        return ride(p, source, 0.0);
    }
#endif
    return vec3(0.0);
}
