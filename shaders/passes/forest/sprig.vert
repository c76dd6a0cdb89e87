// Each part is cut out of one triangle, because most are so small that their cost is in their corners.
#include "lib/draw/paint.glsl"

uniform usamplerBuffer knots;

out Paint paint;

vec4 from_halves(uvec2 halves) {
    return vec4(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y));
}

void main() {
#ifdef IN_SLOT_ORDER
    uint slot = uint(gl_VertexID / 3);
#else
    uint slot = texelFetch(draw_order, gl_VertexID / 3).y;
#endif
    vec4 start = uintBitsToFloat(texelFetch(knots, 3 * int(slot)));
    uvec4 sides = texelFetch(knots, 3 * int(slot) + 1);
    uvec4 colors = texelFetch(knots, 3 * int(slot) + 2);
    vec4 along = from_halves(sides.xy);
    vec4 left = from_halves(colors.xy);

    Shown s = show_slot(slot);
    s.bare = left.a < 0.0;
    Paint p = paint_of(s);

    // From -1 to 1 across it, and from 0 to 1 along it. An oval fits a smaller triangle than a picture does.
    bool is_oval = !s.bare && !SETTINGS.surface.has_texture && !is_square(SETTINGS.surface);
    int corner = gl_VertexID % 3;
    vec2 at = (corner == 2 ? vec2(0.0, 1.0) : vec2(corner * 2 - 1, 0.0)) * (is_oval ? vec2(sqrt(3.0), 1.5) : vec2(2.0));
    p.place = start.xyz + start.w * (along.xyz * at.y + 0.5 * from_halves(sides.zw).xyz * at.x);
    p.uv = vec2(0.5 + 0.5 * at.x, 1.0 - at.y);
    p.half_width = 0.5 * mix(1.0, along.w, at.y);
    p.color = vec4(mix(left.rgb, from_halves(colors.zw).rgb, p.uv.x), abs(left.a));
    paint = p;
    gl_Position = to_clip(p.place);
}
