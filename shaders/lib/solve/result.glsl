// Hands a solved body back to its particle.
#include "lib/bodies.glsl"
#include "lib/collide.glsl"

// In place of what a particle is stuck to, which is always odd: a collider has killed it.
const uint STRUCK_DEAD = 2u;

Outcome move(inout Particle p, float moment, float dt, uint body) {
    vec4 place = body_plane(BODY_PLACE, body);
    p = aged(p, dt * emitter.step_rate);
    // A live particle has no body only if it was not made of finite numbers.
    p.position = place.w == ABSENT ? vec3(uintBitsToFloat(0x7FC00000u)) : place.xyz;
    p.velocity = body_plane(BODY_MOTION, body).xyz;
#ifdef SOLVES_LIQUID
    p.density = body_plane(BODY_WALLS, body).w;
#endif
    Outcome outcome = Outcome(NO_IMPACT, length(p.velocity) < LEAST_IMPACT_SPEED, NEVER);
#ifdef PARTICLE_HAS_impact_count
    outcome.impact = IMPACT_OF(p);
#endif
#ifdef PARTICLE_HAS_stuck
    outcome.death = p.stuck == STRUCK_DEAD ? 1.0 : NEVER;
#endif
    return outcome;
}
