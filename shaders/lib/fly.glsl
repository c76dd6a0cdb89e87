// A particle's motion as it would be if nothing were in its way.
#include "lib/collide.glsl"
#include "lib/integrate.glsl"
#include "lib/stages/motion.glsl"
#include "generated/senses"

// Takes `p` on by `dt`. Gives the steady force that leads there from `start`, for collisions to retrace.
// `ride` is the velocity of its emitter's frame.
Force fly(out Particle start, inout Particle p, float dt, vec3 ride) {
#ifdef PARTICLE_HAS_steering
    heed_desires(p, dt);
#endif
    start = p;
    Force force = integrate(p, dt, ride);
    start.velocity += flow_of(p) - flow_of(start);
#ifdef PARTICLE_HAS_carried
    start.carried = p.carried;
#endif

#if MOTION_COUNT > 0 || defined(FIRST_FLOCK)
    vec3 unsteered = p.velocity;
#ifdef FIRST_FLOCK
    keep_pace(p);
#endif
    steer(start, p, dt);
    force.acceleration += (p.velocity - unsteered) / max(dt * damped_weights(force.damping * dt).x, 1e-12);
#endif
    return force;
}

// In place of that, for one that only goes where its emitter takes it.
void stand(inout Particle p, float dt, vec3 ride) {
    p = aged(p, dt * emitter.step_rate);
    p.position += ride * dt;
#ifdef PARTICLE_HAS_carried
    p.velocity += ride - p.carried;
    p.carried = ride;
#endif
}
