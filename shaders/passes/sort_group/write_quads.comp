// Writes one member's material, and its quads in draw order. One thread per quad.
#include "lib/render/draw_order.glsl"
#include "lib/render/particle_quad.glsl"
#include "lib/sort_group/records.glsl"

layout(local_size_x = PAGE_SIZE) in;

WRITABLE_BUFFER(writeonly, uvec4, records);

READ_BUFFER(uint, counts);
uniform uint member;
uniform uint first_quad;

void store(int texel, vec4 values) {
    BUFFER_STORE(records, texel, floatBitsToUint(values));
}

void write_material() {
    int first = int(member) * MATERIAL_TEXELS;
    SurfaceParameters surface = CONSTANT_PARAMETERS.surface;
    FlipbookParameters flipbook = CONSTANT_PARAMETERS.flipbook;
    if (gl_LocalInvocationIndex == 0u) {
        store(first, vec4(surface.blend, surface.profile, surface.has_texture ? surface.texture_alpha : -1, frame_count));
#ifdef HAS_MATERIAL
        TextureSampling sampling = main_sampling_of(material_at(BLANK_CONTEXT));
        store(first + 1, vec4(sampling.tiling, sampling.scroll));
#else
        store(first + 1, vec4(1.0, 1.0, 0.0, 0.0));
#endif
        store(first + 2, vec4(surface.softness, surface.near_fade, surface.has_gradient_map, surface.has_dissolve));
        store(first + 3, vec4(flipbook.blend_frames, flipbook.loop || flipbook.random_start, surface.has_lit, 0.0));
    }
    for (int n = int(gl_LocalInvocationIndex); surface.has_gradient_map && n < CURVE_SAMPLES; n += int(PAGE_SIZE)) {
        EvalContext context = BLANK_CONTEXT;
        context.instance = instance_of_rank(0u);
        context.phase = float(n) / float(CURVE_SAMPLES - 1);
        store(first + 4 + n, PARAMETERS_FOR(context).surface.gradient_map);
    }
}

void main() {
    if (WORK_GROUP_INDEX == 0u) {
        write_material();
    }
    if (THREAD_SLOT < BUFFER_FETCH(counts, 1).x) {
        RenderParticle s = with_lod_applied(load_sorted_particle(int(THREAD_SLOT)));
        SurfaceVaryings p = varyings_of(s);
        Quad q = widened(apply(PARAMETERS_FOR(s.context), s), p.color);
        int first = texel_of_quad(first_quad + THREAD_SLOT);
        BUFFER_STORE(records, first, uvec4(floatBitsToUint(q.centre), depth_key(s.position)));
        store(first + 1, vec4(q.right, p.instance));
        store(first + 2, vec4(q.up, member));
        store(first + 3, p.color);
        store(first + 4, vec4(p.frame, p.dissolve, p.lit, p.age));
        store(first + 5, vec4(p.random, p.scale, view_of(s.context.instance).rank, 0.0));
    }
}
