// Traces the strands in draw order, and writes both edges of each for strand.vert. One thread per strand.
#include "lib/render/lighting.glsl"
#include "lib/stages/renderer.glsl"

layout(local_size_x = PAGE_SIZE) in;

READ_BUFFER(uint, counts);

// A point is two texels, one for each edge. Each holds the edge's position and half of the colour.
WRITABLE_BUFFER(writeonly, uvec4, prepass_output);

void store_strand_point(uint point, vec3 position, vec3 across, vec4 color) {
    color = min(color, 60000.0);
    BUFFER_STORE(prepass_output, 2u * point, uvec4(floatBitsToUint(position - across), packHalf2x16(color.rg)));
    BUFFER_STORE(prepass_output, 2u * point + 1u, uvec4(floatBitsToUint(position + across), packHalf2x16(color.ba)));
}

void main() {
#ifdef MOTION_VECTORS
    advance_to_motion_sample();
#endif
    if (THREAD_SLOT >= BUFFER_FETCH(counts, 1).x) {
        return;
    }
    int count = int(CONSTANT_PARAMETERS.segments) + 1;
    SurfaceParameters surface = CONSTANT_PARAMETERS.surface;
    StrandTracer ahead = begin_strand(CONSTANT_PARAMETERS, BUFFER_FETCH(draw_order, THREAD_SLOT).y);
    use_lighting_of(ahead.instance.index);
    float weight = supports_lod() ? lod_weight(ahead.instance, ahead.p.birth) : 1.0;
    vec3 next = strand_position(PARAMETERS_FOR(context_of(ahead.p)), ahead);
    vec3 position = next;
    vec3 tangent = UP;
    for (int point = 0; point < count; ++point) {
        StrandTracer here = ahead;
        vec3 last = position;
        position = next;
        ahead.tracing = ahead.tracing && point + 1 < count;
        next_strand_point(CONSTANT_PARAMETERS, ahead);
        next = strand_position(PARAMETERS_FOR(context_of(ahead.p)), ahead);
        tangent = distance(next, last) > 1e-9 ? normalize(next - last) : tangent;

        float width;
        vec4 color = apply(PARAMETERS_FOR(context_of(here.p)), here, position, tangent, width);
        color *= view_of(ahead.instance.index).tint;
        width *= weight;
        // A strand that is thinner than a pixel or two is widened and dimmed, to prevent shimmering.
        if (surface.blend != SURFACE_BLEND_CUTOUT) {
            float drawn = max(width, (is_square(surface) ? 1.0 : 2.0) * metres_per_pixel(position));
            color *= dimming_of(surface, width / drawn);
            width = drawn;
        }
        vec3 across = 0.5 * width * normalize_or_up(cross(tangent, toward_camera(position)));
        store_strand_point(THREAD_SLOT * uint(count) + uint(point), position, across, color);
    }
}
