#include "lib/fly.glsl"
#include "generated/rigid"

// Moves a particle for `dt`, starting at `moment`. `ride` is the velocity of its emitter's frame.
Outcome move(inout Particle p, float moment, float dt, vec3 ride) {
#ifdef PARTICLE_HAS_stuck
    if (p.stuck != 0u && stay_stuck(p, dt)) {
        return Outcome(NO_IMPACT, true, NEVER);
    }
#endif
#if defined(WOVEN) && defined(SOLVED)
    // A weave waits out the step of its birth, in which nothing would hold it together.
    return UNTOUCHED;
#endif
#ifdef FRACTURED
    return move_piece(p, moment, dt, ride);
#endif
    Particle start;
    Force force = fly(start, p, dt, ride);
#if COLLIDER_COUNT > 0
    return collide(start, p, force, moment, dt);
#else
    return UNTOUCHED;
#endif
}
