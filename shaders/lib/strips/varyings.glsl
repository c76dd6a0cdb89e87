// The values that passes/strips/strip.geom passes to the pixels of a segment.
#include "lib/render/varyings.glsl"
#include "lib/strips/segment.glsl"

uniform usamplerBuffer segments;

// What the vertex shader passes to that geometry shader.
struct PointData {
    SurfaceVaryings varyings;
    int index;
};

struct SegmentVaryings {
    SurfaceVaryings older, newer;
    vec2 clip_w;   // The clip-space w of each end, for perspective correction.
    ivec3 indices; // The first and the last segment that may overlap this one, and its own index.
};

SurfaceVaryings mix_varyings(SurfaceVaryings a, SurfaceVaryings b, float fraction) {
    a.position = mix(a.position, b.position, fraction);
    a.uv = mix(a.uv, b.uv, fraction);
    a.color = mix(a.color, b.color, fraction);
    a.frame = mix(a.frame, b.frame, fraction);
    a.dissolve = mix(a.dissolve, b.dissolve, fraction);
    a.lit = mix(a.lit, b.lit, fraction);
    a.age = mix(a.age, b.age, fraction);
#ifdef MOTION_VECTORS
    a.velocity = mix(a.velocity, b.velocity, fraction);
    a.stretch = mix(a.stretch, b.stretch, fraction);
#endif
    return a;
}
