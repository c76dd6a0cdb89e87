// The points of trails and ribbons. In draw order, each strip runs from its oldest point to its newest.
#include "lib/stages/renderer.glsl"

READ_BUFFER(uint, counts);

int point_count() {
    return int(BUFFER_FETCH(counts, 1).x);
}

// Two points are not joined if their emitter jumped between their spawns, or if the frame's time is before or after
// both.
bool are_joined(RenderParticle older, RenderParticle newer) {
    vec2 ages = vec2(older.context.particle.age, newer.context.particle.age);
    float max_distance = 3.0 * max(older.anchor.w, newer.anchor.w) * (ages.x - ages.y) + 0.01;
#ifdef TRAIL_POINTS
    if (ages.y >= newer.context.particle.lifetime) {
        return false;
    }
#endif
    return older.strip_id == newer.strip_id && ages.x >= 0.0 &&
           distance(older.anchor.xyz, newer.anchor.xyz) <= max_distance;
}

// Returns a point's position at the frame's time. A point that is not yet spawned, or that is past the end of its
// trail, slides along the strip to where the strip begins or ends.
vec3 point_position(RenderParticle older, RenderParticle s, RenderParticle newer, bvec2 joined) {
    float age = s.context.particle.age;
    if (age < 0.0 && joined.x) {
        return mix(s.position, older.position, age / (age - older.context.particle.age));
    }
#ifdef TRAIL_POINTS
    if (age > s.context.particle.lifetime && joined.y) {
        return mix(s.position, newer.position,
                   (age - s.context.particle.lifetime) / (age - newer.context.particle.age));
    }
#endif
    return s.position;
}

// A strip thinner than this many pixels is widened and dimmed, to prevent shimmering.
float min_strip_pixels() {
    return is_square(CONSTANT_PARAMETERS.surface) ? 1.0 : 3.0;
}
