// Builds and lights each limb and leaf of the visible trees, for part.vert. One thread per slot.
#include "lib/render/lighting.glsl"
#include "lib/stages/renderer.glsl"

layout(local_size_x = PAGE_SIZE) in;

// Three texels per part: its start, and then half floats. A limb's alpha is negated to mark it as untextured.
WRITABLE_BUFFER(writeonly, uvec4, prepass_output);

uvec2 halves(vec4 v) {
    v = clamp(v, -60000.0, 60000.0);
    return uvec2(packHalf2x16(v.xy), packHalf2x16(v.zw));
}

void main() {
#ifdef MOTION_VECTORS
    advance_to_motion_sample();
#endif
    if (THREAD_SLOT < slot_count()) {
        RenderParticle s = load_render_particle(THREAD_SLOT);
        use_lighting_of(s.context.instance);
        FoliageQuad quad = apply(PARAMETERS_FOR(s.context), s, uintBitsToFloat(page_of_slot(THREAD_SLOT).rank));
        vec4 sign = vec4(1.0, 1.0, 1.0, s.untextured ? -1.0 : 1.0);
        // The half floats are relative to this length, so that they are precise at any scale.
        float unit = is_visible(s) ? max(distance(quad.from, quad.to), quad.widths.x) : 0.0;
        vec4 along = vec4((quad.to - quad.from) / max(unit, 1e-20), quad.widths.y / max(quad.widths.x, 1e-20));
        int first = 3 * int(THREAD_SLOT);
        BUFFER_STORE(prepass_output, first, floatBitsToUint(vec4(quad.from, unit)));
        BUFFER_STORE(prepass_output, first + 1,
                   uvec4(halves(along), halves(vec4(quad.across * quad.widths.x / max(unit, 1e-20), 0.0))));
        BUFFER_STORE(prepass_output, first + 2, uvec4(halves(quad.left * sign), halves(quad.right)));
    }
}
