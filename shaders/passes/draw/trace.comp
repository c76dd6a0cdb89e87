// Traces the strands, in drawing order. One thread a strand.
#include "lib/draw/lighting.glsl"
#include "lib/stages/renderer.glsl"

layout(local_size_x = PAGE_SIZE) in;

uniform usamplerBuffer counts;

// A knot is two texels: each of its edges, with half of its colour beside it.
layout(rgba32ui) uniform writeonly uimageBuffer knots;

void store_knot(uint knot, vec3 place, vec3 across, vec4 color) {
    color = min(color, 60000.0);
    imageStore(knots, int(2u * knot), uvec4(floatBitsToUint(place - across), packHalf2x16(color.rg)));
    imageStore(knots, int(2u * knot + 1u), uvec4(floatBitsToUint(place + across), packHalf2x16(color.ba)));
}

void main() {
    if (OWN_SLOT >= texelFetch(counts, 1).x) {
        return;
    }
    int count = int(SETTINGS.segments) + 1;
    SurfaceParameters surface = SETTINGS.surface;
    Tracer ahead = begin_strand(SETTINGS, texelFetch(draw_order, int(OWN_SLOT)).y);
    float weight = can_thin() ? thinned_weight(ahead.instance, ahead.p.birth) : 1.0;
    vec3 next = strand_place(VALUES(draw_of(ahead.p)), ahead);
    vec3 place = next;
    vec3 tangent = UP;
    for (int knot = 0; knot < count; ++knot) {
        Tracer here = ahead;
        vec3 last = place;
        place = next;
        ahead.flying = ahead.flying && knot + 1 < count;
        next_knot(SETTINGS, ahead);
        next = strand_place(VALUES(draw_of(ahead.p)), ahead);
        tangent = distance(next, last) > 1e-9 ? normalize(next - last) : tangent;

        float width;
        vec4 color = apply(VALUES(draw_of(here.p)), here, place, tangent, width);
        width *= weight;
        // One that is thinner than this many pixels is widened and dimmed, or it would sparkle.
        if (surface.blend != SURFACE_BLEND_CUTOUT) {
            float drawn = max(width, (is_square(surface) ? 1.0 : 2.0) * metres_a_pixel(place));
            color *= surface.blend == SURFACE_BLEND_PREMULTIPLIED ? vec4(width / drawn) : vec4(1.0, 1.0, 1.0, width / drawn);
            width = drawn;
        }
        vec3 across = 0.5 * width * direction_or_up(cross(tangent, toward_camera(place)));
        store_knot(OWN_SLOT * uint(count) + uint(knot), place, across, color);
    }
}
