// Copies a solved body back to its particle. The update pass calls this `move` in place of that of lib/step/move.glsl.
#include "lib/neighbours/bodies.glsl"
#include "lib/collision/response.glsl"

// A value of the attribute `stuck` that means that a collider killed the particle. Colliders' id hashes are always odd.
const uint KILLED_BY_COLLIDER = 2u;

MoveResult move(inout Particle p, float moment, float dt, uint body) {
    vec4 position = load_body_stream(BODY_POSITION, body);
    p = aged(p, dt * emitter.step_rate);
    // A live particle has no body only if it held a NaN or an infinity.
    p.position = position.w == ABSENT_BODY ? vec3(uintBitsToFloat(0x7FC00000u)) : position.xyz;
    p.velocity = load_body_stream(BODY_VELOCITY, body).xyz;
#ifdef SOLVES_LIQUID
    p.density = load_body_stream(BODY_BOUNDARY, body).w;
#endif
    MoveResult result = MoveResult(NO_IMPACT, length(p.velocity) < MIN_IMPACT_SPEED, NEVER, NO_FIRST_HIT);
#ifdef PARTICLE_HAS_impact_count
    result.impact = IMPACT_OF(p);
#endif
#ifdef PARTICLE_HAS_stuck
    result.death = p.stuck == KILLED_BY_COLLIDER ? 1.0 : NEVER;
#endif
    return result;
}
