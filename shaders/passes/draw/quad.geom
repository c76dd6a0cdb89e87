#include "lib/draw/paint.glsl"

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

in Paint vertex_paint[];
in Quad quad[];
out Paint paint;

void main() {
    Quad q = quad[0];
    for (int corner = 0; corner < 4; ++corner) {
        vec2 side = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
        Paint p = vertex_paint[0];
        p.place = q.centre + q.right * side.x + q.up * side.y;
        // Bent outward, so that it is lit as a ball would be.
        p.normal = 0.6 * toward_camera(q.centre) + direction_or_up(q.right) * side.x + direction_or_up(q.up) * side.y;
        p.uv = 0.5 + side * vec2(0.5, -0.5);
        paint = p;
        gl_Position = to_clip(p.place);
        EmitVertex();
    }
}
