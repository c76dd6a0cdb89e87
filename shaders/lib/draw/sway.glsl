// A tree bends under its emitter's forces as it is drawn. The bend depends only on the place, so joints stay closed.
#include "lib/stages/force.glsl"

const float MOST_SWAY = 0.12; // Of its height.

// Of the place that is `offset` from a particle.
vec3 sway_of(Particle p, vec3 offset) {
#if FORCE_COUNT > 0
    const float GIVE = 0.004; // Heights at the top, for one m/s².
    vec3 at = (p.root.xyz + offset) / p.root.w;
    p.position += offset;
    p.velocity = vec3(0.0);
    p.birth /= emitter.brood;
    p.mass = 1.0;
    vec3 push = total_force(p).acceleration * GIVE;
    vec3 outward = direction_or_up(at);
    float rocking = on_circle(p.time / sqrt(0.5 * p.root.w) + 0.618 * float(p.birth % 1024u) + dot(at, vec3(0.9, 0.3, 0.7))).y;
    push.xz *= 1.0 + 0.35 * rocking;
    vec3 bend = (push - outward * dot(push, outward)) * dot(at, at);
    return p.root.w * bend * inversesqrt(1.0 + dot(bend, bend) / (MOST_SWAY * MOST_SWAY));
#else
    return vec3(0.0);
#endif
}
