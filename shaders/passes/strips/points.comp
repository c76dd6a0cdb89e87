// Writes each strip point's position, width and intensity, in the format of lib/strips/segment.glsl. One thread per
// point.
#include "lib/strips/segment.glsl"
#include "lib/strips/point.glsl"

layout(local_size_x = PAGE_SIZE) in;

WRITABLE_BUFFER(writeonly, uvec4, points);

void main() {
    int n = int(THREAD_SLOT);
    int last = point_count() - 1;
    if (n > last) {
        return;
    }
    RenderParticle older = load_sorted_particle(max(n - 1, 0));
    float u;
    RenderParticle s = load_strip_point(n, u);
    RenderParticle newer = load_sorted_particle(min(n + 1, last));
    bvec2 joined = bvec2(n > 0 && are_joined(older, s), n < last && are_joined(s, newer));
    float width;
    vec4 color = apply(PARAMETERS_FOR(s.context), s, width);
    StripParameters strip = PARAMETERS_FOR(s.context).strip;
#ifdef BAND
    vec3 position = s.position; // band.vert cuts the ends along its curve.
#else
    vec3 position = point_position(older, s, newer, joined);
#endif
    vec3 vector = s.effect_axes * strip.axis;
    if (strip.facing == STRIP_FACING_SPAN) {
        vector = 0.5 * s.axes * (strip.span_to - strip.span_from) * s.scale * PARAMETERS_FOR(s.context).width;
        position += s.axes * strip.span_to * s.scale - vector;
    }
#ifdef HAS_MATERIAL
    SurfaceVaryings p = varyings_of(s);
    p.position = position;
    p.normal = strip.facing == STRIP_FACING_AXIS ? vector : toward_camera(position);
    p.uv = vec2(u, 0.5);
    position += vertex_offset_of(p);
#endif
    int blend = CONSTANT_PARAMETERS.surface.blend;
    float brightness = max(color.r, max(color.g, color.b));
    float intensity = blend == SURFACE_BLEND_ADDITIVE        ? color.a * brightness
                      : blend == SURFACE_BLEND_PREMULTIPLIED ? max(color.a, brightness)
                                                             : color.a;
    BUFFER_STORE(points, POINT_TEXELS * n + 1, floatBitsToUint(vec4(clamp(intensity, 0.0, 1e9), vector)));
#ifndef BAND
    width = max(width, min_pixels_of(CONSTANT_PARAMETERS.surface) * metres_per_pixel(position));
#endif
    BUFFER_STORE(points, POINT_TEXELS * n,
               floatBitsToUint(vec4(position, abs(0.5 * width))) | uvec4(0u, 0u, 0u, joined.x ? 0u : 0x80000000u));
}
