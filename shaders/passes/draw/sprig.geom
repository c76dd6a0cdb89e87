#include "lib/draw/paint.glsl"

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

in Paint vertex_paint[];
in Sprig sprig[];
out Paint paint;

void main() {
    for (int corner = 0; corner < 4; ++corner) {
        Paint p = vertex_paint[0];
        p.uv = vec2(corner & 1, 1 - (corner >> 1));
        p.place = (corner < 2 ? sprig[0].from : sprig[0].to) + sprig[0].across * (p.uv.x - 0.5) * sprig[0].widths[corner >> 1];
        p.color = (corner & 1) == 0 ? sprig[0].left : sprig[0].right;
        paint = p;
        gl_Position = to_clip(p.place);
        EmitVertex();
    }
}
