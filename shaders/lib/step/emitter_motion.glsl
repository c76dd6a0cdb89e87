// Applies the movement of the instance and the emitter to a live particle, between two steps.
#include "generated/stepping"
#include "lib/pool/particle.glsl"
#include "lib/step/local_space.glsl"

// Particles are stored in effect space. When that space moves, they must be moved back to keep their world position.
void rebase_particle(inout Particle p, Pose previous, mat3 stretch) {
#ifdef PARTICLE_HAS_stuck
    if (p.stuck != 0u) {
        return;
    }
#endif
    p.position = dithered_add(rotate_by_quat(previous.turn, stretch * p.position), previous.position, p.steps);
    p.velocity = rotate_by_quat(previous.turn, stretch * p.velocity);
#ifdef PARTICLE_HAS_carried
    p.carried = rotate_by_quat(previous.turn, stretch * p.carried);
#endif
#ifdef PARTICLE_HAS_orientation
    p.orientation = concat_rotations(p.orientation, previous.turn);
#endif
#ifdef PARTICLE_HAS_heading
    p.heading = rotate_by_quat(previous.turn, p.heading);
#endif
#ifdef PARTICLE_HAS_last_velocity
    p.last_velocity = rotate_by_quat(previous.turn, stretch * p.last_velocity);
#endif
#ifdef PARTICLE_HAS_steering
    p.steering = rotate_by_quat(previous.turn, stretch * p.steering);
#endif
#ifdef PARTICLE_HAS_twirl
    p.twirl = rotate_by_quat(previous.turn, p.twirl);
#endif
#ifdef IS_TREE
    rotate_tree_part(p, previous.turn);
#endif
    set_emitter_pose(p, from_pose_space(previous, Pose(stretch * emitter_pose_of(p).position, emitter_pose_of(p).turn)));
#ifdef PARTICLE_HAS_anchor
    p.anchor.xyz = from_pose_space(previous, stretch * p.anchor.xyz);
#endif
}

// Returns the velocity of the emitter's frame for a local-space particle, and otherwise zero.
vec3 apply_emitter_motion(inout Particle p, Instance instance) {
#if defined(STATIC_PARTICLES) && !defined(LOCAL_SPACE)
    return vec3(0.0); // A static particle is part of the effect, and moves with it.
#endif
#ifdef FOLLOWS_TELEPORTS
    Pose previous = instance.previous;
    const mat3 stretch = mat3(1.0);
#else
    Pose previous = instance.before_teleport;
    mat3 stretch = instance.stretch;
#endif
    if (previous != Pose(vec3(0.0), IDENTITY_ROTATION) || instance.is_stretched) {
        rebase_particle(p, previous, stretch);
    }
#ifdef LOCAL_SPACE
    Source source;
    if (find_source(p.parent_birth, instance, source)) {
        return follow_local_space(p, source, 0.0, false);
    }
#endif
    return vec3(0.0);
}
