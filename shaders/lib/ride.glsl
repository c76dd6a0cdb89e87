// In local space, particles move and turn with their emitter.
#include "generated/stepping"
#include "lib/particle.glsl"
#include "lib/stages/placement.glsl"

#ifdef GROWN
void turn_part(inout Particle p, vec4 turn) {
    p.root.xyz = turned(turn, p.root.xyz);
    p.limb.xyz = turned(turn, p.limb.xyz);
}
#endif

#ifdef LOCAL_SPACE
// Gives the velocity that carries a particle with the emitter from `moment` to the end of the step.
vec3 ride(inout Particle p, Source source, float moment) {
    Draw draw = draw_at(source, moment);
    Pose own_from = placement_of(draw).pose;
    Pose own_to = placement_of(draw_at(source, 1.0)).pose;
    draw.birth = p.birth;
    Heritage heritage = heritage_of(draw);
    Pose from = out_of(base_of(source, moment, heritage), own_from);
    Pose to = out_of(base_of(source, 1.0, heritage), own_to);

    vec3 moved = carried_by(from, to, into(from, p.position));
    if (from.turn != to.turn) {
        vec4 turn = normalize(then(reversed(from.turn), to.turn));
        p.velocity = p.carried + turned(turn, p.velocity - p.carried);
#ifdef PARTICLE_HAS_orientation
        p.orientation = then(p.orientation, turn);
#endif
#ifdef GROWN
        turn_part(p, turn);
#endif
    }
    if (is_jump(source, moment, 1.0, own_to.position - own_from.position)) {
        p.position += moved;
        return vec3(0.0);
    }
    return moved * emitter.step_rate / max(1.0 - moment, 1e-4);
}
#endif
