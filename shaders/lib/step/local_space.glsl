// Local-space simulation, in which particles move and rotate with their emitter.
#include "generated/stepping"
#include "lib/pool/particle.glsl"
#include "lib/stages/placement.glsl"

#ifdef IS_TREE
void rotate_tree_part(inout Particle p, vec4 rotation) {
    p.root.xyz = rotate_by_quat(rotation, p.root.xyz);
    p.limb.xyz = rotate_by_quat(rotation, p.limb.xyz);
}
#endif

#ifdef LOCAL_SPACE
// Rotates a particle with its emitter, and returns the velocity that moves it with the emitter from `moment` to the end
// of the step.
vec3 follow_local_space(inout Particle p, Source source, float moment, bool is_newborn) {
    EvalContext context = context_at(source, moment);
    reads_last_pose = !is_newborn;
    Pose own_from = placement_of(context).pose;
    reads_last_pose = false;
    Pose own_to = placement_of(context_at(source, 1.0)).pose;
    context.birth = p.birth;
    Inheritance inheritance = inheritance_of(context);
    Pose from = from_pose_space(base_pose_of(source, moment, inheritance), own_from);
    Pose to = from_pose_space(base_pose_of(source, 1.0, inheritance), own_to);

    vec3 moved = pose_displacement(from, to, to_pose_space(from, p.position));
    if (from.turn != to.turn) {
        vec4 rotation = normalize(concat_rotations(inverse_rotation(from.turn), to.turn));
        p.velocity = p.carried + rotate_by_quat(rotation, p.velocity - p.carried);
#ifdef PARTICLE_HAS_orientation
        p.orientation = concat_rotations(p.orientation, rotation);
#endif
#ifdef PARTICLE_HAS_last_velocity
        p.last_velocity = rotate_by_quat(rotation, p.last_velocity);
#endif
#ifdef IS_TREE
        rotate_tree_part(p, rotation);
#endif
    }
    // The particle has turned with the emitter, and has yet to move with it.
    set_emitter_pose(p, Pose(from.position, to.turn));
    if (is_jump(source, moment, 1.0, own_to.position - own_from.position)) {
        set_emitter_pose(p, to);
        p.position += moved;
        return vec3(0.0);
    }
    return moved * emitter.step_rate / max(1.0 - moment, 1e-4);
}
#endif
