// Computes the varyings of each strip point. Vertex n is the nth point in draw order.
#include "lib/strips/varyings.glsl"
#include "lib/strips/point.glsl"

READ_BUFFER(uvec4, points);

int next_point(int n) {
    return min(n + 1, int(BUFFER_FETCH(counts, 1).x) - 1);
}

PointData make_point(int n) {
    float u;
    RenderParticle s = load_strip_point(n, u);
    vec4 point = uintBitsToFloat(BUFFER_FETCH(points, POINT_TEXELS * n));
    SurfaceVaryings p = varyings_of(s);
    float width;
    p.color = apply(PARAMETERS_FOR(s.context), s, width);
    int blend = CONSTANT_PARAMETERS.surface.blend;
    float strength = blend == SURFACE_BLEND_CUTOUT ? 1.0 : min(0.5 * width / max(abs(point.w), 1e-20), 1.0);
    p.color *= dimming_of(CONSTANT_PARAMETERS.surface, strength);
    p.position = point.xyz;
    p.uv.x = u;
#ifdef MOTION_VECTORS
    // The texture slides along the strip as its points age.
    advance_to_motion_sample();
    float later_u;
    RenderParticle later = load_strip_point(n, later_u);
    float later_width;
    apply(PARAMETERS_FOR(later.context), later, later_width);
    bool slides = CONSTANT_PARAMETERS.surface.has_texture && CONSTANT_PARAMETERS.strip.uv_mode == STRIP_UV_MODE_AGE;
    p.stretch = vec2(slides ? -1.0 / s.context.particle.lifetime : 0.0,
                     0.5 * (later_width - width) / (max(abs(point.w), 1e-20) * MOTION_INTERVAL));
    steps_later = 0.0;
#endif
    return PointData(p, n);
}

#include "lib/expansion/vertex_main.glsl"
