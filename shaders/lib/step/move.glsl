// Moves a particle that does not use the solver: free motion followed by collisions.
#include "lib/step/free_motion.glsl"
#include "generated/rigid_body"

// Moves a particle for `dt`, starting at `moment`. `frame_velocity` is the velocity of its emitter's frame.
MoveResult move(inout Particle p, float moment, float dt, vec3 frame_velocity) {
#ifdef PARTICLE_HAS_stuck
    if (p.stuck != 0u && move_if_stuck(p, dt)) {
        return MoveResult(NO_IMPACT, true, NEVER, NO_FIRST_HIT);
    }
#endif
#if defined(IS_SPRING_MESH) && defined(USES_SOLVER)
    // A spring mesh stays still during the step of its spawn, because no springs hold it together yet.
    return NO_COLLISION_RESULT;
#endif
#ifdef IS_FRACTURE
    return move_piece(p, moment, dt, frame_velocity);
#endif
    Particle start;
    Force force = integrate_free_motion(start, p, dt, frame_velocity);
#if COLLIDER_COUNT > 0
    return collide(start, p, force, moment, dt);
#else
    return NO_COLLISION_RESULT;
#endif
}
