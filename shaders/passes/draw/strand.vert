// All strands are one strip. Each repeats its first and last vertex, so that what joins two has no area.
#include "lib/draw/paint.glsl"

uniform usamplerBuffer knots;

out Paint paint;

void main() {
    int edges = 2 * (int(SETTINGS.segments) + 1);
    int strand = gl_VertexID / (edges + 2);
    int edge = clamp(gl_VertexID % (edges + 2) - 1, 0, edges - 1);
    uvec4 left = texelFetch(knots, strand * edges + (edge & ~1));
    uvec4 right = texelFetch(knots, strand * edges + (edge | 1));

    Paint p = paint_of(show_nth(strand));
    p.place = uintBitsToFloat((edge & 1) == 0 ? left.xyz : right.xyz);
    p.color = vec4(unpackHalf2x16(left.w), unpackHalf2x16(right.w));
    p.uv = vec2(float(edge / 2) / SETTINGS.segments, edge & 1);
    paint = p;
    gl_Position = to_clip(p.place);
}
