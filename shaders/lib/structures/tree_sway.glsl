// Bends a tree under its emitter's forces, at render time. The bend depends only on position, so joints stay closed.
#include "lib/stages/force.glsl"

const float MAX_TREE_SWAY = 0.12; // As a fraction of the tree's height.

// Returns the displacement of the point at `offset` from a particle.
vec3 sway_of(Particle p, vec3 offset) {
#if FORCE_COUNT > 0
    const float COMPLIANCE = 0.004; // The displacement of the top, in tree heights, for an acceleration of 1 m/s^2.
    vec3 at = (p.root.xyz + offset) / p.root.w;
    p.position += offset;
    p.velocity = vec3(0.0);
    p.birth /= emitter.birth_group_size;
    p.mass = 1.0;
    vec3 push = total_force(p).acceleration * COMPLIANCE;
    vec3 outward = normalize_or_up(at);
    float rocking = unit_circle_point(cycles_at(p, inversesqrt(0.5 * p.root.w)) + 0.618 * float(p.birth % 1024u) +
                                      dot(at, vec3(0.9, 0.3, 0.7)))
                        .y;
    push.xz *= 1.0 + 0.35 * rocking;
    vec3 bend = (push - outward * dot(push, outward)) * dot(at, at);
    return p.root.w * bend * inversesqrt(1.0 + dot(bend, bend) / (MAX_TREE_SWAY * MAX_TREE_SWAY));
#else
    return vec3(0.0);
#endif
}
