// Draws each limb or leaf as one triangle, which the fragment shader cuts to shape. Most parts are so small that their
// vertices dominate the cost.
#include "lib/render/varyings.glsl"

READ_BUFFER(uvec4, prepass_output);
READ_BUFFER(uvec4, later_prepass_output);

out SurfaceVaryings varyings;

vec4 from_halves(uvec2 halves) {
    return vec4(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y));
}

void main() {
#ifdef IN_SLOT_ORDER
    uint slot = uint(gl_VertexID / 3);
#else
    uint slot = BUFFER_FETCH(draw_order, gl_VertexID / 3).y;
#endif
    vec4 start = uintBitsToFloat(BUFFER_FETCH(prepass_output, 3 * int(slot)));
    uvec4 sides = BUFFER_FETCH(prepass_output, 3 * int(slot) + 1);
    uvec4 colors = BUFFER_FETCH(prepass_output, 3 * int(slot) + 2);
    vec4 along = from_halves(sides.xy);
    vec4 left = from_halves(colors.xy);

    RenderParticle s = load_render_particle(slot);
    s.untextured = left.a < 0.0;
    SurfaceVaryings p = varyings_of(s);

    // `at` runs from -1 to 1 across the part, and from 0 to 1 along it. An oval fits in a smaller triangle than a
    // texture.
    bool is_oval = !s.untextured && !CONSTANT_PARAMETERS.surface.has_texture && !is_square(CONSTANT_PARAMETERS.surface);
    int corner = gl_VertexID % 3;
    vec2 at = (corner == 2 ? vec2(0.0, 1.0) : vec2(corner * 2 - 1, 0.0)) * (is_oval ? vec2(sqrt(3.0), 1.5) : vec2(2.0));
    p.position = start.xyz + start.w * (along.xyz * at.y + 0.5 * from_halves(sides.zw).xyz * at.x);
    p.uv = vec2(0.5 + 0.5 * at.x, 1.0 - at.y);
    p.half_width = 0.5 * mix(1.0, along.w, at.y);
    p.color = vec4(mix(left.rgb, from_halves(colors.zw).rgb, p.uv.x), abs(left.a));
#ifdef MOTION_VECTORS
    p.velocity = (uintBitsToFloat(BUFFER_FETCH(later_prepass_output, 3 * int(slot)).xyz) - start.xyz) / MOTION_INTERVAL;
#endif
    p.position += vertex_offset_of(p);
    varyings = p;
    gl_Position = to_raster(p.position);
}
