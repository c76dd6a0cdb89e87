// The points of trails and ribbons. In draw order, each strip runs from its oldest point to its newest.
#include "lib/render/varyings.glsl"

READ_BUFFER(uint, counts);

int point_count() {
    return int(BUFFER_FETCH(counts, 1).x);
}

#ifdef BY_LENGTH
READ_BUFFER(uvec2, lengths); // Each point's distance from the head of its strip, and the strip's whole length.
#endif

// Loads point n, with the phase at which the renderer's curves are read there, and returns its U.
RenderParticle load_strip_point(int n, out float u) {
    RenderParticle s = load_sorted_particle(n);
#ifdef BY_LENGTH
    vec2 measured = uintBitsToFloat(BUFFER_FETCH(lengths, n).xy);
    s.context.phase = measured.x / max(measured.y, 1e-20);
#endif
    u = 1.0 - s.context.phase;
#ifdef BY_LENGTH
    StripParameters strip = CONSTANT_PARAMETERS.strip;
    u = strip.uv_mode == STRIP_UV_MODE_TILE ? 1.0 - measured.x / (strip.tile_length * s.scale) : u;
#endif
    return s;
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
